import type { Game } from '../game.js';

interface Paper {
  readonly background: string;
  readonly ink: string;
}

const WHITE: Paper = { background: '#ffffff', ink: '#20203a' };
const NIGHT: Paper = { background: '#1b1b29', ink: '#ececf7' };

/** Backgrounds are a fixed set, since the game's own green and red do not stand out on a middle tone. */
export const PAPER_COLOURS: Readonly<Record<Exclude<Game['paper'], 'auto'>, Paper>> = {
  white: WHITE,
  cream: { background: '#fff7e6', ink: '#3d2610' },
  sky: { background: '#eaf5ff', ink: '#12283f' },
  night: NIGHT,
  blackboard: { background: '#12261e', ink: '#f1f5ec' },
};

function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour)
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/** Darkens or lightens a colour until it stands out at 3:1, as the focus ring that is drawn in it must. */
function standOut(colour: string, { background }: Paper): string {
  const isLight = luminance(background) > 0.5;
  const step = (channel: number): number => (isLight ? Math.floor(channel * 0.97) : Math.ceil(channel * 0.97 + 255 * 0.03));
  let result = colour;
  while (contrast(result, background) < 3) {
    const digits = channels(result).map((channel) => Math.min(step(channel), 255).toString(16).padStart(2, '0'));
    result = `#${digits.join('')}`;
  }
  return result;
}

/** The nearest accent that shows on the paper, and a text colour that reaches 4.5:1 on that accent. */
export function legibleAccent({ accent, paper }: Pick<Game, 'accent' | 'paper'>): { accent: string; text: string } {
  const shown = (paper === 'auto' ? [WHITE, NIGHT] : [PAPER_COLOURS[paper]]).reduce(standOut, accent);
  return { accent: shown, text: contrast(shown, '#ffffff') >= 4.5 ? '#ffffff' : '#000000' };
}

/** With `auto` the style sheet's colours stay, and follow the device. */
export function paint({ style }: HTMLElement, game: Pick<Game, 'accent' | 'paper'>): void {
  const paper = game.paper === 'auto' ? undefined : PAPER_COLOURS[game.paper];
  const { accent, text } = legibleAccent(game);
  style.backgroundColor = paper?.background ?? '';
  style.color = paper?.ink ?? '';
  style.colorScheme = paper ? (luminance(paper.background) > 0.5 ? 'light' : 'dark') : '';
  style.setProperty('--hangman-accent', accent);
  style.setProperty('--hangman-accent-text', text);
  // Tints the keys, or the colour would not be seen until a round ends.
  style.setProperty('--hangman-surface', `color-mix(in srgb, ${accent} 20%, transparent)`);
}
