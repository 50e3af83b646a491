import { svg, type SVGTemplateResult } from 'lit';
import { face } from '../drawing/face.js';
import type { Moment } from '../drawing/moment.js';
import { confetti, ground, sky } from '../drawing/scenery.js';
import { at, DARK, line, moving, ORANGE, oval, shape, strewn, TEAL, times, WHITE, YELLOW } from '../drawing/shapes.js';

const SHADE = '#bcd8ef';
const TWIG = '#a9744a';
const FELT = '#8667d6';

const snowball = (y: number, width: number, height: number): unknown[] => [
  oval(SHADE, 0, y, width, height),
  oval(WHITE, -0.8, y - 0.8, width - 1.6, height - 1.6),
];

const sun = (size: number): SVGTemplateResult =>
  at(
    { x: 97, y: 24, size },
    oval(YELLOW, 0, 0, 10),
    times(10, (index) => at({ x: 0, y: 0, turn: index * 36 }, line('#ffb93b', 2, 'M0 13v4'))),
  );

const hat = (turn: number): SVGTemplateResult =>
  at(
    { x: 0, y: 0, turn },
    shape(FELT, 'M-9-13l-1-13q10-4 20 0L9-13z'),
    line(YELLOW, 3, 'M-7.8-16H7.8'),
    line(FELT, 3.5, 'M-14-13h28'),
  );

/** The sun grows, the snowflakes go one by one, and a snowman melts into a puddle. */
export function snowman({ lives, maxLives, used, mood, isWon, isLost }: Moment): SVGTemplateResult {
  const height = isLost ? 8 : 24 - 13 * used;
  const width = 25 + 3 * used;
  const neck = 4 - 2 * height;
  const droop = isWon ? -42 : 50 * used - 22;
  const arms = [
    at({ x: 19, y: -1.3 * height, turn: droop }, line(TWIG, 2.4, 'M0 0h22m-7 0 5-5m-5 5 4 4')),
    at({ x: -19, y: -1.3 * height, turn: -droop }, line(TWIG, 2.4, 'M0 0h-22m7 0-5-5m5 5-4 4')),
  ];
  const head = at(
    { x: -2 * used, y: neck - 12, turn: -12 * used },
    snowball(0, 17, 16),
    at({ x: 0, y: -1, size: 1.1 }, face(mood)),
    shape(ORANGE, 'M0-.6l8 2.4-8 1.2q-2.4-1.8 0-3.6'),
    hat(-6 - 22 * used),
  );
  const figure = [
    isLost ? line(TWIG, 2.4, 'M30 1l16-5m-5 2 5 2M-30 3l-15-3m5 1-4 3') : arms,
    snowball(-height, width, height),
    !isLost ? [0.5, 0.95].map((share) => oval(DARK, 0, -height * share, 1.9)) : [],
    head,
    line(TEAL, 5.5, `M-14 ${neck + 1}q14 7 27 0m-4 3l${2 + 9 * used} ${13 - 9 * used}`),
  ];
  const flakes = times(lives, (index) =>
    at({ ...strewn(index, 72), size: maxLives > 20 ? 0.5 : 1 }, line(WHITE, 1.2, 'M0-3v6M-2.6-1.5l5.2 3m0-3-5.2 3')),
  );
  return svg`${sky('#4a9fee66')}${isWon ? confetti() : [flakes, sun(0.5 + 0.5 * used)]}${ground('#d3e6f7b3', '#e4f0fb')}
    ${oval('#8cc8f2', 58, 108, 22 + 28 * used, 3 + 6 * used)}${at({ x: 58, y: 109 }, moving(isWon && 'hop', figure))}`;
}
