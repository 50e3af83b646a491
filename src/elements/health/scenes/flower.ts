import { svg, type SVGTemplateResult } from 'lit';
import { face } from '../drawing/face.js';
import type { Moment } from '../drawing/moment.js';
import { cloud, confetti, ground, sky } from '../drawing/scenery.js';
import { at, line, moving, oval, PINK, shape, times, YELLOW } from '../drawing/shapes.js';

const GREEN = 'var(--hit)';
const EDGE = '#d9558c';
/** Fewer would not look like a flower, so with few lives a miss costs several petals. */
const FEWEST_PETALS = 5;
const PETALS_PER_RING = 17;

const leaf = (turn: number): SVGTemplateResult =>
  at({ x: 0, y: -9, turn }, shape(GREEN, 'M0 0C-10-8-8-19 0-26 8-19 10-8 0 0'), line('#fff5', 1, 'M0-5v-13'));

const petal = (width: number, look: string): SVGTemplateResult =>
  svg`<ellipse class=${look} rx=${width} ry="13" fill=${PINK} stroke=${EDGE} stroke-width=".8"/>`;

const bud = (): SVGTemplateResult =>
  at(
    { x: 102, y: 104, size: 0.9 },
    moving(
      'appear',
      line(GREEN, 2, 'M0 0v-16'),
      shape(GREEN, 'M0-3q0-8 8-8 0 8-8 8'),
      shape(PINK, 'M-5-25l3 2 2-4 2 4 3-2c3 14-13 14-10 0'),
    ),
  );

/** A flower drops its petals and droops. A win brings them all back, and a loss leaves a new bud. */
export function flower({ lives, maxLives, used, mood, isWon, isLost }: Moment): SVGTemplateResult {
  const petalsPerLife = Math.ceil(FEWEST_PETALS / maxLives);
  const total = maxLives * petalsPerLife;
  const left = lives * petalsPerLife;
  const rings = Math.ceil(total / PETALS_PER_RING);
  const perRing = Math.ceil(total / rings);
  const width = Math.min(11, 24 / Math.sqrt(perRing));
  const petals = times(left, (index) => {
    // Each ring lies behind the one before, reaches further and fills its gaps.
    const ring = Math.floor(index / perRing);
    const reach = 22 + (12 * ring - 5 * (rings - 1)) / rings;
    return at({ x: 0, y: 0, turn: ((index + ring / 2) * 360) / perRing }, at({ x: 0, y: -reach }, petal(width, 'petal')));
  }).reverse();
  const fallen = times(total - left, (index) => {
    const place = {
      x: 14 + ((index * 57.5) % 93),
      y: 106 + ((index * 5) % 9),
      turn: 70 + ((index * 17) % 45),
      size: rings > 1 ? 0.35 : 0.55,
    };
    return moving('drop', at(place, petal(Math.min(width, 7), 'petal fallen')));
  });
  const head = { x: 14 * used, y: 12 * used - 61, turn: 24 * used };
  const droop = 62 + 40 * used;
  const plant = [
    line(GREEN, 4.5, `M0 0Q${-10 * used} -44 ${head.x} ${head.y}`),
    at({ x: -3 * used, y: 0 }, leaf(-droop), leaf(droop)),
    at(head, petals, oval('#f2a93b', 0, 0, 17), oval(YELLOW, 0, 0, 15.5), at({ x: 0, y: -0.5, size: 1.15 }, face(mood))),
  ];
  return svg`${sky()}${isWon ? confetti() : [cloud({ x: 18, y: 18, size: 0.8 }), cloud({ x: 105, y: 30, size: 0.6 })]}${ground()}
    ${oval('#5fa653', 60, 106, 12, 3)}${at({ x: 60, y: 105 }, moving(isWon && 'sway', plant))}${fallen}${isLost ? bud() : ''}`;
}
