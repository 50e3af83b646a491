import { svg, type SVGTemplateResult } from 'lit';

export const WHITE = '#fff';
export const DARK = '#43302e';
export const RED = '#ee5d50';
export const ORANGE = '#f9963b';
export const YELLOW = '#ffd04d';
export const TEAL = '#2fb8a6';
export const BLUE = '#54a8f0';
export const PINK = '#f78fb7';

const BRIGHT = [RED, YELLOW, TEAL, PINK, BLUE, ORANGE, '#a583ee'];

/** Bright colours in turn. */
export const bright = (index: number): string => BRIGHT[index % BRIGHT.length] ?? RED;

export const shape = (colour: string, path: string): SVGTemplateResult => svg`<path fill=${colour} stroke="none" d=${path} />`;

export const line = (colour: string, width: number, path: string): SVGTemplateResult =>
  svg`<path stroke=${colour} stroke-width=${width} d=${path} />`;

/** A line in the page's text colour. */
export const ink = (width: number, path: string): SVGTemplateResult => svg`<path stroke-width=${width} d=${path} />`;

export const oval = (colour: string, x: number, y: number, radius: number, radiusY: number = radius): SVGTemplateResult =>
  svg`<ellipse fill=${colour} stroke="none" cx=${x} cy=${y} rx=${radius} ry=${radiusY} />`;

export interface Place {
  readonly x: number;
  readonly y: number;
  /** In degrees, clockwise. */
  readonly turn?: number;
  readonly size?: number;
}

/** Puts parts that were drawn around 0, 0 in their place. */
export const at = ({ x, y, turn = 0, size = 1 }: Place, ...parts: unknown[]): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) rotate(${turn}) scale(${size})">${parts}</g>`;

/** The animations of the style sheet. */
export type Motion = 'appear' | 'drop' | 'hop' | 'sway';

/** Plays a motion once, when it is first given. A sway turns about the 0, 0 of the `at` around it. */
export const moving = (motion: Motion | false, ...parts: unknown[]): SVGTemplateResult =>
  svg`<g class=${motion || ''}>${parts}</g>`;

export const times = <Part>(count: number, draw: (index: number) => Part): Part[] =>
  Array.from({ length: count }, (_, index) => draw(index));

/** Uneven steps spread any number of points, and a wobble keeps them from forming rows. */
const SCATTER = { x: 0.7549, y: 0.5698 };

/** The place of one of many things strewn over the sky, from its top down to `depth`. */
export const strewn = (index: number, depth: number): Place => ({
  x: 10 + 100 * ((0.07 + index * SCATTER.x) % 1) + 2 * Math.sin(index ** 2),
  y: 9 + depth * ((0.1 + index * SCATTER.y) % 1) + 3 * Math.cos(index ** 2),
});
