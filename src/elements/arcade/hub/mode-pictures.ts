// The menu's pictures, drawn like the scenes on a square of 120 units. They hold no letters, so they suit every language.
import { html, type TemplateResult } from 'lit';
import { face } from '../../health/drawing/face.js';
import { cloud, confetti, ground, sky } from '../../health/drawing/scenery.js';
import { at, BLUE, DARK, line, ORANGE, oval, RED, shape, TEAL, WHITE, YELLOW } from '../../health/drawing/shapes.js';

const STAR = 'M0-31 10-13l20 4-14 15 3 20L0 17l-19 9 3-20-14-15 20-4z';
const PURPLE = '#8468d9';

/** A pencil that stands on 0, 0. */
const pencil = (colour: string): unknown[] => [
  line(DARK, 2.5, 'M-6-10v10h-4M6-10v10h4M14-30q7 0 9-9M-14-30q-7 0-9-9'),
  shape('#f7dcb4', 'M-15-59 0-86l15 27z'),
  shape(DARK, 'M-5-77 0-86l5 9z'),
  shape(colour, 'M-15-60q5 5 10 0 5 5 10 0 5 5 10 0v45q0 6-6 6H-9q-6 0-6-6z'),
  at({ x: 0, y: -40, size: 1.15 }, face('calm')),
];

const PICTURES = {
  play: (): unknown[] => [
    sky('#e3e4ff'),
    confetti(),
    at(
      { x: 60, y: 54, turn: -8, size: 1.15 },
      line(YELLOW, 8, STAR),
      shape(YELLOW, STAR),
      at({ x: 0, y: -2, size: 1.2 }, face('glad')),
    ),
    line(PURPLE, 4, 'M20 104h14M42 104h14M64 104h14M86 104h14'),
  ],
  duel: (): unknown[] => [
    sky('#ffd3c7'),
    ground('#f9c0ae', '#f5a892'),
    at({ x: 31, y: 107, turn: -4, size: 0.95 }, pencil('#ff8576')),
    at({ x: 89, y: 107, turn: 4, size: 0.95 }, pencil(BLUE)),
    shape(ORANGE, 'M64 16 50 40h9l-4 19 16-26h-10z'),
  ],
  campaign: (): unknown[] => [
    sky('#b5e6ee'),
    oval(YELLOW, 22, 24, 9),
    cloud({ x: 36, y: 32, size: 1.3 }),
    line(DARK, 1.6, 'M84 26V9'),
    shape(RED, 'M85 9l14 4.5L85 18z'),
    shape('#fff7ea', 'M75 38h18l3 34H72z'),
    shape(PURPLE, 'M71 39l13-17 13 17z'),
    shape(DARK, 'M80 68v-9a4 4 0 0 1 8 0v9z'),
    shape('#6dbf8b', 'M0 88q24-14 42-8 36-26 78-6v30H0z'),
    ground('#7cc47f'),
    line(WHITE, 3, 'M22 111h6m7-1 6-1m7-2 5-2m4-5v-4m2-7 4-3m7-3 5-2m5-4 2-3'),
  ],
  reader: (): unknown[] => [
    sky('#ffe49a'),
    line(DARK, 2, 'M48 48V36'),
    oval(RED, 48, 34, 4.5),
    shape('#9aa3c7', 'M24 120v-8q0-12 12-12h5V90h14v10h5q12 0 12 12v8zM12 62h72v16H12z'),
    shape(TEAL, 'M17 60q0-13 13-13h36q13 0 13 13v21q0 13-13 13H30q-13 0-13-13z'),
    line('#e6fbf7', 14, 'M31 61h34v19H31zv9h34'),
    at({ x: 48, y: 67, size: 1.75 }, face('calm')),
    [oval(WHITE, 92, 27, 19), oval(WHITE, 86, 51, 3)],
    line(PURPLE, 4, 'M86 22a6.5 6.5 0 1 1 9.5 5.5Q92 29 92 32m0 7v.1'),
  ],
};

export type MenuMode = keyof typeof PICTURES;

export const modePicture = (mode: MenuMode): TemplateResult =>
  html`<svg class="picture" viewBox="0 0 120 120" aria-hidden="true">${PICTURES[mode]()}</svg>`;
