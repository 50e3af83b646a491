import type { SVGTemplateResult } from 'lit';
import { at, bright, line, moving, shape, strewn, times, type Place } from './shapes.js';

const FOOT = 'V104q0 16-16 16H16Q0 120 0 104z';

/** The rounded card behind a scene. The usual sky lets the page through: it is day on a light page, and dusk on a dark one. */
export const sky = (colour: string = '#58b4f542'): SVGTemplateResult => shape(colour, `M0 16Q0 0 16 0h88q16 0 16 16${FOOT}`);

/** Two low hills, whose front one bears things at a height of about 106. */
export const ground = (far: string = '#7cc47f80', near: string = '#83c66b'): SVGTemplateResult[] => [
  shape(far, `M0 96q24-11 54-1t66-5${FOOT}`),
  shape(near, `M0 104q60-8 120 0${FOOT}`),
];

export const cloud = (place: Place, colour: string = '#ffffffd9'): SVGTemplateResult =>
  at(place, shape(colour, 'M-9 5a4.5 4.5 0 0 1 0-9 7 7 0 0 1 13-2 5.6 5.6 0 1 1 4 11z'));

export const confetti = (): SVGTemplateResult =>
  moving(
    'drop',
    times(30, (index) => at({ ...strewn(index, 76), turn: index * 67 }, line(bright(index), 2.2, 'M-1.5 0h3'))),
  );
