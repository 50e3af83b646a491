import { invalidOption } from '../../core/checks.js';
import type { DrawOptions } from '../../core/game/hangman-game.js';
import type { WordQuery } from '../../core/words/types.js';
import { given, keyword } from '../shared/attribute-values.js';
import type { GameAttributes } from './game-attributes.js';

/** The attributes that shape a round, as the page wrote them. A change to any starts a new one. */
export type RoundRequest = Pick<GameAttributes, 'lives' | 'wordLength' | 'given' | 'wordsLang' | 'alphabet' | 'seed'>;

export function roundRequest(host: RoundRequest): RoundRequest {
  // As text, so that 7 and "7" are the same request.
  const text = (value?: string | number): string | undefined => given(value)?.toString().trim();
  return {
    lives: text(host.lives),
    wordLength: text(host.wordLength),
    given: keyword(host.given),
    wordsLang: given(host.wordsLang),
    alphabet: given(host.alphabet),
    seed: text(host.seed),
  };
}

/** `6`, `4-8`, or open at one end: `6-`, `6+`, `-8`. */
function parseLength(value: string | number | undefined): WordQuery {
  if (value === undefined) return {};
  const [, from, dash, to] = /^(\d*)\s*([-–+]?)\s*(\d*)$/.exec(String(value)) ?? [];
  const minLength = from ? Number(from) : undefined;
  const maxLength = dash ? (to ? Number(to) : undefined) : minLength;
  if (!(minLength ?? maxLength) || (!dash && to) || (minLength ?? 0) > (maxLength ?? Infinity)) {
    throw invalidOption('word-length', value, 'a number or a range such as 4-8');
  }
  return { minLength, maxLength };
}

export function toQuery({ wordLength }: RoundRequest): WordQuery {
  return parseLength(wordLength);
}

export function toOptions(request: RoundRequest): DrawOptions {
  const { lives, given, wordsLang, alphabet, seed } = request;
  // Text that is no number goes through as it is, for the engine to refuse and quote.
  return {
    lives: (Number(lives) || lives) as number | undefined,
    given,
    locale: wordsLang,
    alphabet,
    seed,
    query: toQuery(request),
  };
}

/** The attributes that narrow the list, for a message that nothing matches them. */
export function describeQuery({ wordLength }: RoundRequest): string {
  return Object.entries({ 'word-length': wordLength })
    .flatMap(([name, value]) => (value ? `${name}="${value}"` : []))
    .join(' ');
}
