import type { HandIn } from '../homework/hand-in.js';
import { pupil } from '../locales/en/pupil.js';
import { textOf } from '../text.js';

export const t = textOf(pupil, 'pupil');

export function describeHandIn({ name, results }: HandIn): string {
  return t('pupilHandInOf', { name, won: results.filter(({ won }) => won).length, played: results.length });
}
