import type { Game } from '../../game.js';

type Rules = Pick<Game, 'lives' | 'hints' | 'reveals' | 'speak' | 'sounds' | 'accents'>;

export const PRESETS = {
  practice: { lives: 7, hints: 'button', reveals: 0, speak: undefined, sounds: false, accents: 'loose' },
  spelling: { lives: 3, hints: 'button', reveals: 0, speak: 'start', sounds: false, accents: 'strict' },
  young: { lives: 10, hints: 'shown', reveals: 2, speak: 'end', sounds: true, accents: 'loose' },
} as const satisfies Record<string, Rules>;

export const followsPreset = (game: Game, preset: Rules): boolean =>
  Object.entries(preset).every(([field, value]) => game[field as keyof Rules] === value);

export interface Range {
  readonly min: number;
  readonly max: number;
}

export const RANGES = {
  lives: { min: 1, max: 99 },
  reveals: { min: 0, max: 9 },
  timeLimit: { min: 5, max: 3600 },
} as const satisfies Record<string, Range>;

/** The nearest whole number in range, or `undefined` for an empty field. */
export function corrected(value: number, { min, max }: Range): number | undefined {
  return Number.isNaN(value) ? undefined : Math.min(Math.max(Math.round(value), min), max);
}

/** An Apps Script web app, of a personal account or of a school's. */
const WEB_APP = /^https:\/\/script\.google\.com\/(?:[\w.-]+\/)+s\/[\w-]+\/exec(?=$|[/?#])/;

/** The address that pupils' results go to, if the text holds one. */
export const webAppAddress = (text: string): string | undefined => WEB_APP.exec(text.trim())?.[0];
