import { svg, type SVGTemplateResult } from 'lit';
import { face } from '../drawing/face.js';
import type { Moment, Mood } from '../drawing/moment.js';
import { confetti, ground, sky } from '../drawing/scenery.js';
import { at, line, moving, ORANGE, oval, PINK, RED, shape, strewn, TEAL, times, WHITE, YELLOW } from '../drawing/shapes.js';

const NIGHT = '#35397d';
const MOON = '#f6e7b4';
const CRATER = '#e0ca88';
const STAR = 'M0-4Q.8-.8 4 0 .8.8 0 4-.8.8-4 0-.8-.8 0-4';

/** Drawn around the porthole, where a cat looks out. */
const ship = (mood: Mood): unknown[] => [
  shape(RED, 'M-16 8q-14 8-11 26l15-8h24l15 8Q30 16 16 8z'),
  shape('#9aa3c7', 'M-8 26H8l2 6h-20z'),
  shape('#fff7ea', 'M0-37C22-22 24 6 14 27h-28C-24 6-22-22 0-37'),
  shape(RED, 'M0-37.5q10 7 14.6 18-14.6-4-29.2 0Q-10-30.5 0-37.5'),
  line(RED, 2.5, 'M-14.6 21.5q14.6 3 29.2 0'),
  oval(TEAL, 0, 1, 16),
  oval('#d8f1ff', 0, 1, 13.8),
  shape('#ffb765', 'M-11 2l1.5-11 6 4h7l6-4L11 2c2 16-24 16-22 0'),
  shape(PINK, 'M-8.8-3l.4-3.6 3 2.2zM8.8-3l-.4-3.6-3 2.2z'),
  line('#e08a3c', 1, 'M0-4.4v2.4M-2.4-4.4v1.6M2.4-4.4v1.6'),
  shape(RED, 'M-1.4 4.2h2.8L0 5.8z'),
  at({ x: 0, y: 3.5, size: 0.92 }, face(mood)),
];

const flame = (length: number): unknown[] => [
  shape(ORANGE, `M-8 32q-3 ${length / 2} 8 ${length}q11 ${-length / 2} 8 ${-length}`),
  shape(YELLOW, `M-4 32q-2 ${length / 3} 4 ${length * 0.65}q6 ${-length / 3} 4 ${-length * 0.65}`),
];

const moon = (size: number): SVGTemplateResult =>
  at({ x: 101, y: 19, size }, oval(MOON, 0, 0, 11), oval(CRATER, -4, -3, 2.6), oval(CRATER, 4, 4, 2), oval(CRATER, 4, -5, 1.3));

const onTheMoon = (): unknown[] => [
  confetti(),
  ground(CRATER, MOON),
  [oval(CRATER, 20, 110, 8, 2.4), oval(CRATER, 78, 113, 6, 2)],
  line(WHITE, 1.8, 'M94 104V66'),
  shape(TEAL, 'M95 66h19l-4 7 4 7H95z'),
  at({ x: 102, y: 73 }, shape(YELLOW, STAR)),
  at({ x: 52, y: 66, size: 1.15 }, moving('hop', ship('glad'))),
];

const parachute = (): SVGTemplateResult =>
  at(
    { x: 58, y: 8 },
    moving(
      'sway',
      line('#c9cdf0', 0.8, 'M-30 22 0 46l30-24M-10 22 0 46l10-24'),
      shape(ORANGE, 'M-30 23c2-30 58-30 60 0q-10-6-20 0-10-6-20 0-10-6-20 0'),
      shape(WHITE, 'M0 .5Q10 6 10 23q-10-6-20 0Q-10 6 0 .5'),
      at({ x: 0, y: 70, size: 0.85 }, ship('sad')),
    ),
  );

/** A rocket bound for the moon loses its thrust as the stars go out. On a loss it comes home by parachute. */
export function rocket({ lives, used, mood, isWon, isLost }: Moment): SVGTemplateResult {
  if (isWon) return svg`${sky(NIGHT)}${onTheMoon()}`;
  const home = ground('#3f7b8c', '#56a47a');
  if (isLost) return svg`${sky(NIGHT)}${moon(0.6)}${home}${parachute()}`;
  // The stars keep to the sides, where the rocket hides none of them.
  const stars = times(lives, (index) => {
    const { x, y } = strewn(Math.floor(index / 2), 50);
    const place = index % 2 ? { x: 114 - x / 5, y: 92 - y * 0.9 } : { x: 8 + x / 4.5, y };
    return at({ ...place, size: Math.min(1.2, 4 / Math.sqrt(lives)) }, shape(YELLOW, STAR));
  });
  const place = { x: 62 - 4 * used, y: 43 + 20 * used, turn: 20 - 26 * used, size: 0.95 };
  return svg`${sky(NIGHT)}${moon(1 - 0.4 * used)}${home}${stars}${at(place, flame(29 - 25 * used), ship(mood))}`;
}
