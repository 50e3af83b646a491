// The site's own choices, and a look at what its games keep. Where storage is closed, nothing is remembered.
import type { Stored } from '../../src/elements/memory/format.js';

const SITE_KEY = 'hangman-site';
const VERSION = 1;

export interface SiteChoices {
  readonly picture?: string;
  /** The game's `lang`, once a choice of the player's depends on it. */
  readonly baseLanguage?: string;
}

function read(key: string): object {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? '{}') ?? {}) as object;
  } catch {
    return {};
  }
}

function write(key: string, value: object): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The choice lasts for this visit.
  }
}

export const siteChoices = (): SiteChoices => read(SITE_KEY);

export const remember = (choices: SiteChoices): void => write(SITE_KEY, { version: VERSION, ...siteChoices(), ...choices });

export const gameMemory = (storageKey: string): Stored => read(`hangman-elements:${storageKey}`);

export const setGameMemory = (storageKey: string, memory: Stored): void => write(`hangman-elements:${storageKey}`, memory);

/** The maker has a switch of its own, which starts from the language that was last chosen here. */
export function passLanguageToMaker(language: string): void {
  try {
    localStorage.setItem('hangman-elements-maker:language', language);
  } catch {
    // The maker then follows the browser.
  }
}
