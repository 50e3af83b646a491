import { isSameName } from '../../../core/names.js';
import { teams as english } from '../../../locales/en/teams.js';
import type { ArcadeTranslate } from '../text/types.js';

/** Each is the text of a default name, and the class that gives its colour. */
export const COLOURS = ['teamRed', 'teamBlue', 'teamGreen', 'teamOrange', 'teamPurple', 'teamPink'] as const;

export type Colour = (typeof COLOURS)[number];

/** A different colour for each team. One that is named after a colour gets it, wherever it stands. */
export function coloursOf(names: readonly string[], t: ArcadeTranslate): Colour[] {
  const named = names.map((name) => COLOURS.find((colour) => isSameName(name, t(colour)) || isSameName(name, english[colour])));
  const own = named.map((colour, team) => (named.indexOf(colour) === team ? colour : undefined));
  const free = COLOURS.filter((colour) => !own.includes(colour));
  return own.map((colour) => colour ?? free.shift() ?? COLOURS[0]);
}
