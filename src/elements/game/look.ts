import { checkChoice, checkWhole } from '../../core/checks.js';
import type { HangmanError } from '../../core/errors.js';
import type { Activity } from '../../core/game/types.js';
import { PICTURES } from '../health/scenes/names.js';
import { asNumber, keyword } from '../shared/attribute-values.js';
import type { Hints, WordAttributes } from '../shared/word-attributes.js';

const HINTS = ['button', 'shown', 'none'] as const;

export function hintsOf({ hints }: WordAttributes, activity?: Activity): Hints {
  const chosen = HINTS.find((choice) => choice === keyword(hints)) ?? (activity ? 'shown' : 'button');
  // In spelling the hint is the question.
  return activity === 'spell' && chosen === 'button' ? 'shown' : chosen;
}

/** The first wrong value among the attributes that a game can do without. It is reported, and the default is used. */
export function lookProblem({ picture, hints, speak, reveals }: WordAttributes): HangmanError | undefined {
  try {
    checkChoice('picture', keyword(picture), PICTURES);
    checkChoice('hints', keyword(hints), HINTS);
    checkChoice('speak', keyword(speak), ['start', 'end']);
    checkWhole('reveals', Number(reveals) === 0 ? 0 : (asNumber(reveals) ?? 0), 0);
    return undefined;
  } catch (error) {
    return error as HangmanError;
  }
}
