import { svg, type SVGTemplateResult } from 'lit';
import type { Mood } from './moment.js';
import { BLUE, DARK, line, oval, shape, WHITE } from './shapes.js';

const CHEEK = '#ff6b6b66';
const RAISED_BROWS = 'M-7-5.2q2.5-.3 4-1.8M7-5.2q-2.5-.3-4-1.8';

const openEyes = (radius: number): SVGTemplateResult[] =>
  [-4.5, 4.5].flatMap((x) => [oval(DARK, x, -1, radius, radius + 0.4), oval(WHITE, x + 0.5, -1.8, 0.6)]);

const FEATURES: Record<Mood, () => unknown[]> = {
  calm: () => [openEyes(1.6), line(DARK, 1.3, 'M-3.5 4.2q3.5 3.6 7 0')],
  worried: () => [openEyes(1.6), line(DARK, 1.2, `${RAISED_BROWS}M-2.5 6l5-.6`)],
  anxious: () => [
    openEyes(2),
    line(DARK, 1.2, RAISED_BROWS),
    oval(DARK, 0, 6.4, 2.2, 2.6),
    shape(BLUE, 'M10.5-9q4.5 6.5 0 6.5t0-6.5'),
  ],
  glad: () => [
    line(DARK, 1.4, 'M-6.7-.5q2.2-4 4.4 0M6.7-.5q-2.2-4-4.4 0'),
    shape(DARK, 'M-4.6 3.2h9.2c0 8-9.2 8-9.2 0'),
    oval('#ff8a8a', 0, 7.4, 2.3, 1.4),
  ],
  sad: () => [
    line(DARK, 1.2, `${RAISED_BROWS}M-6.5-1q2 2.4 4 0M6.5-1q-2 2.4-4 0M-2.6 7q2.6-2.6 5.2 0`),
    shape(BLUE, 'M6 1.2q3.6 5.4 0 5.4t0-5.4'),
  ],
};

/** A face around 0, 0, for a head with a radius of 12 to 15. */
export function face(mood: Mood): SVGTemplateResult {
  return svg`<g class="face ${mood}">${oval(CHEEK, -8, 3.6, 2.4, 1.8)}${oval(CHEEK, 8, 3.6, 2.4, 1.8)}${FEATURES[mood]()}</g>`;
}
