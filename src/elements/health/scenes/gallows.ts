import { svg, type SVGTemplateResult } from 'lit';
import { face } from '../drawing/face.js';
import type { Moment, Mood } from '../drawing/moment.js';
import { cloud, confetti, ground, sky } from '../drawing/scenery.js';
import { at, BLUE, ink, line, moving, oval, RED, shape } from '../drawing/shapes.js';

const WOOD = '#d99a55';
const SACK = '#f1d9a7';
const STRAW = '#f2b632';
const HAT = '#84492b';

/** In the order in which they are built. */
const TIMBERS = ['M12 105h26', 'M24 105V60', 'M24 60V15', 'M24 15h64', 'M24 36l21-21'];
const ROPES = ['M56 18v13', 'M56 31v13m-3 5 3-5v6m0-6 3 5'];
const PIECES = [...TIMBERS, ...ROPES];

const ARMS: Record<Mood, string> = {
  calm: 'M-13 29l6-11H7l9 3 5-8',
  worried: 'M-12 30l5-12H7l5 12',
  anxious: 'M-12 12l-2 9 7-3H7l7 3-2-9',
  glad: 'M-19 9l5 9h28l5-9',
  sad: 'M-14 31l7-13H7l7 13',
};
const STANDING = { legs: 'M-4 31v10M4 31v10', shoes: 'M-7 43h3M4 43h3' };
const SITTING = { legs: 'M-4 32l-9 4M4 32l9 4', shoes: 'M-15 37l-1.5-3M15 37l1.5-3' };

/** Drawn around the middle of the head. */
function scarecrow(mood: Mood, { legs, shoes }: typeof STANDING): unknown[] {
  return [
    line('#3f6fb5', 6, legs),
    line(RED, 5, shoes),
    line(STRAW, 2.2, 'M-11-5l-7 2m7 0-6 6M11-5l7 2m-7 0 6 6'),
    line(STRAW, 4.5, ARMS[mood]),
    shape(mood === 'glad' ? 'var(--hit)' : RED, 'M-4 12q-6 1-8 8l4 2-1 10H9L8 22l4-2q-2-7-8-8z'),
    line('#fff9', 1.6, 'M-7 24H7M-7.4 28H7.4'),
    line(STRAW, 2, 'M-3 13l-4 4m7-3v4m3-5 4 4'),
    oval(SACK, 0, 0, 13.5),
    shape(HAT, 'M-10-10l4-13 12 2 4 11z'),
    line(RED, 2.5, 'M-8.5-13H8.5'),
    line(HAT, 3.5, 'M-18-8q18-5 36 0'),
    at({ x: 0, y: 1.5 }, face(mood)),
  ];
}

/** With more lives than pieces, a miss adds part of a piece. */
function built(used: number): unknown[] {
  const count = used * PIECES.length;
  const draw = (path: string, index: number, look: string): SVGTemplateResult =>
    svg`<path class="appear ${look}" d=${path} pathLength="1" stroke-dasharray="1 2" stroke-dashoffset=${Math.max(0, index + 1 - count)} />`;
  const begun = PIECES.slice(0, Math.ceil(count));
  const timbers = begun.slice(0, TIMBERS.length);
  return [
    svg`<g stroke-width="1.8">${begun.map((path, index) => draw(path, index, 'stroke'))}</g>`,
    svg`<g stroke-width="6.8">${timbers.map((path, index) => draw(path, index, ''))}</g>`,
    svg`<g stroke-width="5.5" stroke=${WOOD}>${timbers.map((path, index) => draw(path, index, ''))}</g>`,
  ];
}

function swing(): unknown[] {
  const frame = TIMBERS.join('');
  const seat = [ink(1.3, 'M-19 0v69M19 0v69'), line(WOOD, 4.5, 'M-21 70h42'), at({ x: 0, y: 36 }, scarecrow('glad', STANDING))];
  return [confetti(), at({ x: 66, y: 15, turn: -8 }, moving('sway', seat)), ink(6.8, frame), line(WOOD, 5.5, frame)];
}

const sulk = (): unknown[] => [
  moving('appear', cloud({ x: 88, y: 35 }, '#93a5bd'), line(BLUE, 1.4, 'M81 44l-1 3M88 44l-1 3M95 44l-1 3')),
  at({ x: 86, y: 72 }, scarecrow('sad', SITTING)),
];

/** A gallows is built beside a scarecrow. It has no noose, and nobody hangs from it. A win turns it into a swing. */
export function gallows({ used, mood, isWon, isLost }: Moment): SVGTemplateResult {
  if (isWon) return svg`${sky()}${ground()}${swing()}`;
  return svg`${sky()}${ground()}<path opacity=".13" stroke-width="5.5" d=${TIMBERS.join('')} />${built(used)}
    ${isLost ? sulk() : [cloud({ x: 99, y: 31, size: 0.9 }), at({ x: 86, y: 64 }, scarecrow(mood, STANDING))]}`;
}
