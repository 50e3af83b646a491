// What the platform has not taken yet, kept in the browser for the next launch: see docs/formats.md.
import { fieldsOf, readItem, writeItem } from '../local-storage.js';
import type { Lms, Unsent } from './lms.js';

const VERSION = 1;

/**
 * Stores what `lms` holds from now on, and gives what an earlier visit of this learner to this lesson left unsent.
 * Where the platform does not name the learner nothing is stored, since the next visit may be another's.
 */
export function storeUnsent(lms: Lms, lessonId: string): Unsent | undefined {
  const learner = lms.get('core.student_id');
  const key = `hangman-elements-lesson:${JSON.stringify([lessonId, learner])}`;
  const { version = VERSION, values, interactions, firstInteraction = 0 } = fieldsOf<Unsent>(readItem(key));
  if (!learner || version !== VERSION) return undefined;
  lms.onUnsent = (unsent): void => void writeItem(key, unsent ? JSON.stringify({ version, ...unsent }) : null);
  return values && Array.isArray(interactions) ? { values, interactions, firstInteraction } : undefined;
}
