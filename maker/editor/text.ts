import { editor } from '../locales/en/editor.js';
import { textOf } from '../text.js';

export const t = textOf(editor, 'editor');

/** What to do with Chinese characters. */
export const hanAdvice = (subject: string): string => t('editHanAdvice', { subject });
