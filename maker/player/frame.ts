// The parts that every page of a pupil's has.
import type { Session } from 'hangman-elements';
import { html, nothing, type TemplateResult } from 'lit';
import { newGame, type Game } from '../game.js';
import { PUPIL_TEXT } from '../locales/pupil-text.js';
import { language, offerLanguages, startLanguage } from '../text.js';
import { languageSwitch, type View } from '../view.js';
import { paint } from './colours.js';
import { t } from './text.js';

interface Extras {
  /** For the end screen's slots. */
  readonly slotted?: unknown;
  readonly ignoresPageKeys?: boolean;
}

offerLanguages(PUPIL_TEXT);

let latestView: View | undefined;

/** Makes a view the whole page, in the game's colours and language. */
export async function showPage(view: View, game: Game = newGame('en'), title = (): string => game.title): Promise<void> {
  latestView = view;
  await startLanguage(game.lang);
  if (view !== latestView) return;
  paint(document.documentElement, game);
  document.title = title() || t('pupilTitle');
  document.querySelector('main')?.replaceChildren(view);
}

export function heading({ title }: Game): TemplateResult {
  return html`<h1 dir="auto" class=${title ? '' : 'unseen'}>${title || t('pupilTitle')}</h1>`;
}

export function gameTag(game: Game, session: Session | undefined, { slotted, ignoresPageKeys }: Extras = {}): TemplateResult {
  return html`<hangman-game
    class=${game.purpose}
    lang=${language()}
    .session=${session}
    .keyScope=${ignoresPageKeys ? undefined : 'page'}
    .picture=${game.picture}
    .hints=${game.hints}
    .reveals=${game.reveals}
    .speak=${game.speak}
    .sounds=${game.sounds}
    >${slotted}</hangman-game
  >`;
}

export function makeYourOwn(makerUrl: string | undefined, look: string = ''): TemplateResult | typeof nothing {
  return makerUrl ? html`<a class=${look} href=${makerUrl} target="_blank">${t('pupilMakeOwn')}</a>` : nothing;
}

export function foot(...items: unknown[]): TemplateResult {
  return html`<div class="foot">${items}${languageSwitch(t('pupilLanguage'))}</div>`;
}
