// From the attributes and the player's settings to what the engine is asked for.
import { invalidOption } from '../../core/checks.js';
import type { Accents, GameOptions, Given } from '../../core/game/types.js';
import type { SessionOptions } from '../../core/modes/saved-session.js';
import type { Difficulty, WordQuery, WordSource } from '../../core/word.js';
import { isWordList } from '../../core/words/word-pool.js';
import { asNumber, given, isOn, keyword } from '../shared/attribute-values.js';
import { listRequest, type ListRequest } from '../shared/list-request.js';
import { sameFields } from '../shared/same-fields.js';
import type { GameAttributes } from './game-attributes.js';
import { STARTER_WORDS } from './starter-words.js';

/** An empty filter means "any". `list` is the text of the player's own, and `listLang` the language that it names. */
export type SettingName =
  'lives' | 'wordLength' | 'category' | 'difficulty' | 'lang' | 'list' | 'listLang' | 'pageKeys' | 'timeLimit';

export type Settings = Readonly<Partial<Record<SettingName, string>>>;

/** What shapes a round, as text, so that 7 and "7" are the same request. */
export interface RoundRequest extends Pick<GameOptions, 'activity' | 'capitals'> {
  readonly lives?: string;
  readonly wordLength?: string;
  readonly category?: string;
  readonly difficulty?: string;
  readonly given?: Given;
  readonly rounds?: string;
  readonly daily?: boolean;
  readonly timeLimit?: string;
  readonly accents?: Accents;
}

/** A change to any field starts a new round. */
export interface GameRequest {
  readonly list: ListRequest;
  readonly round: RoundRequest;
  readonly storageKey?: string;
}

export function gameRequest(host: GameAttributes, pageLocale: string, settings: Settings): GameRequest {
  const daily = isOn(host.daily);
  // The day's round is the same for everyone.
  const chosen = daily ? {} : settings;
  const text = (value?: string | number): string | undefined => given(value)?.toString().trim();
  const list = listRequest(host, { page: pageLocale, player: settings.lang }, { words: STARTER_WORDS, locale: 'en' });
  const ownKeys = settings.lang ? { locale: settings.lang } : { locale: given(host.wordsLang), alphabet: given(host.alphabet) };
  return {
    list: chosen.list ? { ...ownKeys, locale: chosen.listLang ?? ownKeys.locale, text: chosen.list, seed: list.seed } : list,
    round: {
      lives: text(chosen.lives ?? host.lives),
      wordLength: text(chosen.wordLength ?? host.wordLength),
      category: text(chosen.category ?? host.category),
      difficulty: keyword(chosen.difficulty ?? host.difficulty),
      given: keyword(host.given),
      rounds: keyword(text(host.rounds)),
      daily,
      // Even the day's round can be played without the clock.
      timeLimit: text(settings.timeLimit ?? host.timeLimit),
      accents: keyword(host.accents),
      activity: keyword(host.activity),
      capitals: keyword(host.capitals),
    },
    storageKey: given(host.storageKey),
  };
}

/** A framework may pass a new but equal source on every render. A list is known by its words, and any other by its code. */
const markOf = (source: WordSource): string =>
  [isWordList(source) ? source.fingerprint : String(Reflect.get(source, 'next')), source.locale, source.alphabet].join();

export function sameRequest(one: GameRequest, other: GameRequest, ignoresSource: boolean = false): boolean {
  const [first, second] = [one.list.source, other.list.source];
  const isAlike = first !== second && first && second && markOf(first) === markOf(second);
  const list = ignoresSource && first !== second ? other.list : isAlike ? { ...one.list, source: second } : one.list;
  return sameFields(list, other.list) && sameFields(one.round, other.round) && one.storageKey === other.storageKey;
}

/** `6`, `4-8`, or open at one end: `6-`, `6+`, `-8`. */
function parseLength(value: string | undefined): WordQuery {
  if (!value) return {};
  const [, from, dash, to] = /^(\d*)\s*([-–+]?)\s*(\d*)$/.exec(value) ?? [];
  const minLength = from ? Number(from) : undefined;
  const maxLength = dash ? (to ? Number(to) : undefined) : minLength;
  if (!(minLength ?? maxLength) || (!dash && to) || (minLength ?? 0) > (maxLength ?? Infinity)) {
    throw invalidOption('word-length', value, 'a number or a range such as 4-8');
  }
  return { minLength, maxLength };
}

export function toQuery({ wordLength, category, difficulty }: RoundRequest): WordQuery {
  const fields = Object.entries({ ...parseLength(wordLength), category, difficulty: difficulty as Difficulty | undefined });
  return Object.fromEntries(fields.filter(([, value]) => value));
}

export function toOptions({ round }: GameRequest): SessionOptions {
  const { lives, rounds, timeLimit, given, daily, accents, activity, capitals } = round;
  return {
    lives: asNumber(lives),
    rounds: asNumber(rounds),
    given,
    daily,
    timeLimit: asNumber(timeLimit),
    accents,
    activity,
    capitals,
    query: toQuery(round),
  };
}

/** The attributes that narrow the list, for a message that nothing matches them. */
export function describeQuery({ wordLength, category, difficulty }: RoundRequest): string {
  return Object.entries({ 'word-length': wordLength, category, difficulty })
    .flatMap(([name, value]) => (value ? `${name}="${value}"` : []))
    .join(' ');
}
