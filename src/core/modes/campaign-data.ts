import { checkWhole, invalidOption } from '../checks.js';
import { MAX_LIVES } from '../game/round.js';
import { WASTELAND } from './wasteland.js';

export interface Level {
  readonly letters: number;
  /** Every guess costs one, hit or miss. */
  readonly guesses: number;
  /** Told before the level. `{name}` is the player's. */
  readonly scene?: string;
}

/** What a perk changes in every level. */
export interface Perk {
  readonly name?: string;
  readonly description?: string;
  /** Added to the word's length; negative for shorter words. */
  readonly letters?: number;
  /** Added to the guesses. */
  readonly guesses?: number;
  /** Letters given at the start. */
  readonly reveals?: number;
}

/** A campaign, as a JSON file holds it. */
export interface CampaignData {
  readonly version?: 1;
  readonly title?: string;
  /** The story's language. */
  readonly language?: string;
  readonly levels: readonly Level[];
  /** By id. Default: the three built-in perks. */
  readonly perks?: Readonly<Record<string, Perk>>;
  readonly endings?: { readonly won?: string; readonly lost?: string };
}

export type CheckedCampaign = CampaignData & Required<Pick<CampaignData, 'perks'>>;

const MAX_LEVELS = 50;
const MAX_LETTERS = 50;
const MAX_TEXT = 5000;

function checkTexts(name: string, owner: unknown, fields: readonly string[]): void {
  if (typeof owner !== 'object' || !owner || Array.isArray(owner)) throw invalidOption(name, JSON.stringify(owner), 'an object');
  for (const field of fields) {
    const text = (owner as Record<string, unknown>)[field] ?? '';
    if (typeof text !== 'string' || text.length > MAX_TEXT)
      throw invalidOption(`${name}.${field}`, JSON.stringify(text), `text of up to ${MAX_TEXT} characters`);
  }
}

/** Checks a campaign that may come from a file, naming the first wrong field, and fills in its perks. */
export function checkCampaign(data: CampaignData): CheckedCampaign {
  checkTexts('campaign', data, ['title', 'language']);
  checkWhole('version', data.version ?? 1, 1, 1);
  checkTexts('endings', data.endings ?? {}, ['won', 'lost']);
  const { levels, perks = WASTELAND.perks } = data;
  checkWhole('The number of levels', Array.isArray(levels) ? levels.length : 0, 1, MAX_LEVELS);
  levels.forEach((level, index) => {
    checkTexts(`levels[${index}]`, level, ['scene']);
    checkWhole(`levels[${index}].letters`, level.letters, 1, MAX_LETTERS);
    checkWhole(`levels[${index}].guesses`, level.guesses, 1, MAX_LIVES);
  });
  checkTexts('perks', perks, []);
  for (const [id, perk] of Object.entries<Perk>(perks)) {
    checkTexts(`perks.${id}`, perk, ['name', 'description']);
    checkWhole(`The length of the id "${id.slice(0, 40)}"`, id.length, 1, 40);
    checkWhole(`perks.${id}.letters`, perk.letters ?? 0, -MAX_LETTERS, MAX_LETTERS);
    checkWhole(`perks.${id}.guesses`, perk.guesses ?? 0, -MAX_LIVES, MAX_LIVES);
    checkWhole(`perks.${id}.reveals`, perk.reveals ?? 0, 0, MAX_LETTERS);
  }
  return { ...data, perks };
}
