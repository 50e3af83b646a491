// The front page. It runs before hangman.js, so that the game starts with the right attributes.
import type { ReactiveControllerHost } from 'lit';
import { dayNumber } from '../../src/core/modes/daily.js';
import { isOldBrowser } from '../../src/elements/shared/old-browser.js';
import { carryOverChoices, finishOldRound } from './earlier-visits.js';
import { baseLanguage, playerLanguage, translate } from './language.js';
import { reloadUnseen } from './release.js';
import { chosenPicture, showScenes } from './scene-picker.js';
import { gameMemory, passLanguageToMaker } from './storage.js';

const DAILY_KEY = 'demo-daily';

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

const page = document.documentElement;
const free = find('hangman-game') as HTMLElement & ReactiveControllerHost;
/** It joins the page when it is first asked for. After that both games stay, and so do their rounds. */
const daily = (find('template') as HTMLTemplateElement).content.firstElementChild as HTMLElement;
const games = [free, daily];

/** The settings may hold work that is not stored: a list being typed, or one too long to keep. */
let hasOpenedSettings = false;

function showLanguage(language: string): void {
  translate(page, language);
  document.title = `${find('h1').textContent} · hangman-elements`;
  daily.lang = language;
}

function showPicture(picture: string): void {
  for (const game of games) game.setAttribute('picture', picture);
}

function showTab(): void {
  const isDaily = location.hash === '#daily';
  if (isDaily && !daily.isConnected) free.after(daily);
  free.hidden = isDaily;
  daily.hidden = !isDaily;
  find('[href="#free"]').setAttribute('aria-current', String(!isDaily));
  find('[href="#daily"]').setAttribute('aria-current', String(isDaily));
}

function showStreak(): void {
  const { totals, lastDay = 0 } = gameMemory(DAILY_KEY);
  const isAlive = lastDay >= dayNumber(new Date()) - 1;
  find('.streak').textContent = isAlive && totals?.streak ? `🔥 ${totals.streak}` : '';
}

function followGame(): void {
  const language = free.shadowRoot?.querySelector<HTMLElement>('[lang]')?.lang;
  if (language && language !== page.lang) {
    showLanguage(language);
    passLanguageToMaker(language);
  }
  if (free.shadowRoot?.querySelector('[part=settings]')) hasOpenedSettings = true;
}

const hasTypedWord = (game: HTMLElement): boolean =>
  !!game.shadowRoot?.querySelector<HTMLInputElement>('[part=solve] input')?.value;

carryOverChoices();
finishOldRound(free);
free.lang = baseLanguage();
showLanguage(playerLanguage());
showPicture(chosenPicture());
showTab();
showStreak();
addEventListener('hashchange', showTab);
daily.addEventListener('hangman-end', () => queueMicrotask(showStreak));
document.addEventListener('visibilitychange', showStreak);

void customElements.whenDefined('hangman-game').then(() => {
  // In a browser that is too old, the tag only says so.
  if (isOldBrowser()) return;
  free.addController({ hostUpdated: followGame });
  showScenes(find('.scenes'), showPicture);
  showLanguage(page.lang);
  reloadUnseen(() => !hasOpenedSettings && !games.some(hasTypedWord));
});
