import type { Game } from '../../game.js';

type Activity = Game['activity'];
type Rules = Pick<Game, 'lives' | 'hints' | 'speak' | 'sounds' | 'accents'>;

const PRESETS: Readonly<Record<Activity, Rules>> = {
  learn: { lives: 3, hints: 'shown', speak: 'start', sounds: false, accents: 'strict' },
  guess: { lives: 7, hints: 'button', speak: undefined, sounds: false, accents: 'loose' },
  tiles: { lives: 10, hints: 'shown', speak: 'end', sounds: true, accents: 'loose' },
  spell: { lives: 1, hints: 'shown', speak: 'start', sounds: false, accents: 'strict' },
};

/** The settings that only some activities offer. */
const OFFERED_IN = {
  lives: ['learn', 'guess', 'tiles'],
  picture: ['learn', 'guess', 'tiles'],
  hints: ['guess', 'tiles', 'spell'],
  reveals: ['guess'],
  accents: ['learn', 'guess'],
  capitals: ['learn', 'spell'],
} as const satisfies Partial<Record<keyof Game, readonly Activity[]>>;

export const offers = ({ activity }: Game, setting: keyof typeof OFFERED_IN): boolean =>
  OFFERED_IN[setting].some((offering) => offering === activity);

/** It also resets each setting that the activity does not offer, so that none acts unseen. */
export function withActivity(game: Game, activity: Activity): Game {
  const chosen: Game = { ...game, ...PRESETS[activity], activity, reveals: 0 };
  const picture = offers(game, 'picture') ? game.picture : 'balloons';
  return {
    ...chosen,
    picture: offers(chosen, 'picture') ? picture : 'none',
    capitals: offers(chosen, 'capitals') ? game.capitals : 'loose',
  };
}

/** Hangman that is dictated with strict accents, which the maker once called a spelling test. */
export const isOldSpellingTest = ({ activity, speak, accents }: Game): boolean =>
  activity === 'guess' && speak === 'start' && accents === 'strict';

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
