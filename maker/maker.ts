// The script of maker.html. A list becomes a reading, the reading and the settings a game, and the game its outputs.
import { isOldBrowser } from '../src/elements/shared/old-browser.js';
import type { ListFormat } from '../src/index.js';
import { setUpChallenge } from './page/challenge.js';
import { addOptions, FORMAT_NAMES, languageName, languageNames, WORD_LANGUAGES } from './page/choices.js';
import { setUpCopying } from './page/copy.js';
import { byId } from './page/dom.js';
import { ListInput } from './page/list-input.js';
import { showReading } from './page/reading-view.js';
import { readList, type Reading } from './page/reading.js';
import { gameFrom, setUpSettings } from './page/settings.js';
import { Share } from './page/share.js';
import { paint } from './player/colours.js';
import { configure } from './player/configure.js';

const format = byId('format', HTMLSelectElement);
const wordsLang = byId('words-lang', HTMLSelectElement);
const board = byId('preview', HTMLElement);
const preview = board.appendChild(document.createElement('hangman-game'));
const input = new ListInput(updateList);
const share = new Share();
let reading: Reading;

/** The first option of a menu tells what was found. */
function nameAutomatic(select: HTMLSelectElement, found: string | undefined): void {
  const [automatic] = select.options;
  if (automatic) automatic.text = found && !select.value ? `${found} (auto)` : 'Automatic';
}

function updateList(): void {
  reading = readList(input.text, {
    format: (format.value || undefined) as ListFormat | undefined,
    locale: wordsLang.value || undefined,
  });
  nameAutomatic(format, reading.format && FORMAT_NAMES[reading.format]);
  nameAutomatic(wordsLang, languageName(reading.locale ?? 'en'));
  showReading(reading, input);
  updateGame();
}

function updateGame(): void {
  const game = reading.words.length ? gameFrom(reading) : undefined;
  board.hidden = !game;
  byId('no-preview', HTMLElement).hidden = !!game;
  share.show(game, input.isExample);
  if (!game) return;
  configure(preview, byId('preview-title', HTMLElement), game);
  paint(board, game);
}

function setUp(): void {
  addOptions(format, FORMAT_NAMES);
  addOptions(wordsLang, languageNames(WORD_LANGUAGES));
  for (const select of [format, wordsLang]) select.addEventListener('change', updateList);
  setUpSettings(updateGame);
  setUpCopying();
  setUpChallenge();
  updateList();
}

// In an old browser the tag says so itself.
if (isOldBrowser()) document.querySelector('main')?.replaceChildren(preview);
else setUp();
