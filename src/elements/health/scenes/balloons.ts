import { svg, type SVGTemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { face } from '../drawing/face.js';
import type { Moment } from '../drawing/moment.js';
import { cloud, confetti, ground, sky } from '../drawing/scenery.js';
import { at, bright, DARK, ink, line, moving, oval, shape, TEAL, times, type Place } from '../drawing/shapes.js';

const FUR = '#cf9155';
const PALE_FUR = '#f7dcb4';
/** In radians. Seeds in a sunflower keep this angle, which packs any number evenly. */
const GOLDEN_ANGLE = 2.4;
const BURST = 'M0-4v-4M0 4v4M4 0h4M-4 0h-4M3 3l2 2M-3 3l-2 2M3-3l2-2M-3-3l-2-2';

/** A balloon's place, as seen from the paw that holds it. */
function placeOf(index: number, total: number): Place {
  const reach = Math.sqrt((index + 0.3) / total);
  const x = 36 * reach * Math.cos(index * GOLDEN_ANGLE) - 5;
  const y = 13 * reach * Math.sin(index * GOLDEN_ANGLE) - 35;
  return { x, y, turn: x / 2, size: Math.min(1.4, 2.7 / total ** 0.45) };
}

const balloon = (place: Place, index: number): SVGTemplateResult =>
  at(place, shape(bright(index), 'M0-10C11-10 11 5 1 9l1 2.5h-4L-1 9C-11 5-11-10 0-10'), line('#fff9', 1.4, 'M-5-3q.5-3 3-4'));

/** Drawn around the middle of the head. */
function bear({ mood, isLost, isWon }: Moment): unknown[] {
  const otherArm = isWon ? 'M-6 17l-13-7' : 'M-6 16l-8 8';
  return [
    line(FUR, 6.5, isLost ? 'M-5 29h-10M5 29h10M-7 15l-7 5M7 15l7 5' : `M-4 27l-3 7M4 27l1 7M6 17q11-3 13-17${otherArm}`),
    isLost ? [-16, 16].map((x) => [oval(FUR, x, 28, 4.4, 5), oval(PALE_FUR, x, 28, 2.4, 3)]) : [],
    oval(FUR, 0, 21, 10, 11),
    oval(PALE_FUR, 0, 23, 6, 6.5),
    [-10, 10].map((x) => [oval(FUR, x, -10, 5), oval(PALE_FUR, x, -10, 2.6)]),
    line(TEAL, 3.5, 'M-7 12q7 4 14 0'),
    oval(FUR, 0, 0, 14, 12.8),
    oval(PALE_FUR, 0, 5, 6.4, 5.4),
    face(mood),
    oval(DARK, 0, 1.8, 1.8, 1.2),
  ];
}

function flight(moment: Moment): SVGTemplateResult {
  const { lives, maxLives, used, isWon } = moment;
  // The last few of a large bunch grow, so that they can still be counted.
  const room = Math.min(maxLives, lives + 7);
  const places = times(lives, (index) => placeOf(index, room));
  const strings = places.map(({ x, y }) => `M0 0L${x} ${y}`).join('');
  // A new element for each burst, so that each plays its motion.
  const burst = keyed(lives, moving('appear', at(placeOf(lives, room), line(bright(lives), 1.4, BURST))));
  return at(
    { x: 68, y: 60 + 10 * used },
    moving(
      isWon && 'hop',
      svg`<g opacity=".45">${ink(lives > 20 ? 0.2 : 0.6, strings)}</g>`,
      used > 0 ? burst : '',
      places.map(balloon),
      at({ x: -18, y: 0, turn: 4, size: 0.95 }, bear(moment)),
    ),
  );
}

/** Balloons hold a bear aloft. It sinks as they pop, and lands softly. */
export function balloons(moment: Moment): SVGTemplateResult {
  const { lives, maxLives, used, isWon, isLost } = moment;
  const scraps = times(maxLives - lives, (index) =>
    at(
      { x: 12 + ((index * 71) % 97), y: 107 + ((index * 5) % 8), turn: index * 50 },
      shape(bright(maxLives - 1 - index), 'M-3 0l2-3 1 2 3-1-1 4z'),
    ),
  );
  const landed = (): unknown[] => [
    ink(0.7, 'M76 92q10 0 12 8t16 4'),
    moving('drop', at({ x: 58, y: 69, size: 1.2 }, bear(moment))),
  ];
  return svg`${sky()}${isWon ? confetti() : [cloud({ x: 18, y: 68 - 36 * used, size: 0.8 }), cloud({ x: 101, y: 74 - 20 * used })]}
    ${ground()}${oval('#5fa653', 52 + 6 * used, 109, 8 + 14 * used, 2 + used)}${scraps}${isLost ? landed() : flight(moment)}`;
}
