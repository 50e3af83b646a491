// The parts that every page of a pupil's has.
import type { Session } from 'hangman-elements';
import { html, nothing, type TemplateResult } from 'lit';
import { UnpackError } from '../format/unpack.js';
import { newGame, type Game } from '../game.js';
import { readItem } from '../local-storage.js';
import { PUPIL_TEXT } from '../locales/pupil-text.js';
import { offerLanguages, startLanguage } from '../text.js';
import { languageSwitch, type View } from '../view.js';
import { boardTag, type Extras } from './board-tag.js';
import { paint } from './colours.js';
import { t } from './text.js';

const READING_KEY = 'hangman-elements-reading';

offerLanguages(PUPIL_TEXT);

let latestView: View | undefined;

/** If it cannot be fetched, the page keeps its usual letters. */
const readingPanel = (action: 'applyStored' | 'openPanel'): Promise<void> =>
  import('./reading-panel.js').then(
    (panel) => panel[action](READING_KEY),
    () => undefined,
  );

/** The link is sound, and the page's code may be of a release that the site no longer has. */
function askForReload(cause: unknown): never {
  throw new UnpackError('newer', { cause });
}

/** Makes a view the whole page, in the game's colours and language. */
export async function showPage(view: View, game: Game = newGame('en'), titleOf?: () => Promise<string>): Promise<void> {
  latestView = view;
  const [title] = await Promise.all([
    startLanguage(game.lang).then(() => titleOf?.() ?? game.title),
    readItem(READING_KEY) && readingPanel('applyStored'),
    game.activity === 'learn' && import('../learn/learn-view.js').catch(askForReload),
  ]);
  if (view !== latestView) return;
  paint(document.documentElement, game);
  document.title = title || t('pupilTitle');
  document.querySelector('main')?.replaceChildren(view);
}

export function heading({ title }: Game): TemplateResult {
  return html`<h1 dir="auto" class=${title ? '' : 'unseen'}>${title || t('pupilTitle')}</h1>`;
}

export function gameTag(game: Game, session: Session | undefined, extras: Extras = {}): TemplateResult {
  if (game.activity !== 'learn' || !session) return boardTag(game, session, extras);
  return html`<pupil-learn .game=${game} .session=${session} .extras=${extras}></pupil-learn>`;
}

export function makeYourOwn(makerUrl: string | undefined, look: string = ''): TemplateResult | typeof nothing {
  return makerUrl ? html`<a class=${look} href=${makerUrl} target="_blank">${t('pupilMakeOwn')}</a>` : nothing;
}

export function foot(...items: unknown[]): TemplateResult {
  const label = t('pupilReading');
  return html`<div class="foot">${items}<button class="button" aria-label="Aa: ${label}" title=${label} @click=${(): Promise<void> => readingPanel('openPanel')}>Aa</button>${languageSwitch(t('pupilLanguage'))}</div>`;
}
