import { SITE_TEXT } from '../../src/locales/bundled/site.js';
import { site as english } from '../../src/locales/en/site.js';
import { directionOf, type Message } from '../../src/locales/message.js';
import { STORAGE_KEY } from './earlier-visits.js';
import { gameMemory, siteChoices } from './storage.js';

const TEXT = new Map<string, Partial<Record<string, Message>>>(Object.entries({ en: english, ...SITE_TEXT }));

/** The first of the tags that is shipped, with or without its region. */
function firstShipped(tags: readonly unknown[]): string {
  const candidates = tags.map(String).flatMap((tag) => [tag, tag.replace(/-.*/, '')]);
  return candidates.find((tag) => TEXT.has(tag)) ?? 'en';
}

/** The language that the game is in until the player picks another. */
export const baseLanguage = (): string => firstShipped([siteChoices().baseLanguage, ...navigator.languages]);

export const playerLanguage = (): string => firstShipped([gameMemory(STORAGE_KEY).settings?.lang?.value, baseLanguage()]);

function textOf(key: string, language: string): string | undefined {
  const text = TEXT.get(language)?.[key] ?? TEXT.get('en')?.[key];
  return typeof text === 'string' ? text : undefined;
}

/** Puts a part of the page into a language. Each `data-text` in it names a message. */
export function translate(root: HTMLElement, language: string): void {
  root.lang = language;
  root.dir = directionOf(textOf('navPlay', language) ?? '');
  for (const element of root.querySelectorAll<HTMLElement>('[data-text]')) {
    element.textContent = textOf(element.dataset.text ?? '', language) ?? element.textContent;
  }
}
