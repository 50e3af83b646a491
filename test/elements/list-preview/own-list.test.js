import { expect, nextFrame } from '@open-wc/testing';
import { hash } from '../../../src/core/random.ts';
import '../../../src/elements/index.ts';
import { listText } from '../../../src/elements/settings/list-text.ts';
import { WordList } from '../../../src/index.ts';
import { all, button, choose, click, mount, one, press, ready, record, textOf, type, until } from '../../support/page.js';
import { ALTERNATING } from '../../support/plain-lists.js';

const answer = (game) => game.game?.save().word.text;

async function open(attributes = '') {
  const game = await mount(`<hangman-game words="eagle" controls ${attributes}></hangman-game>`);
  await click(button(game, 'Settings'));
  return game;
}

async function drop(game, content) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], 'list'));
  game.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  await until(() => button(game, 'Cancel'));
  // The preview scrolls itself into view on the next frame.
  await nextFrame();
  await nextFrame();
}

const use = (game) => click(button(game, 'Use these words'));

describe("a player's own list", () => {
  afterEach(() => localStorage.removeItem('hangman-elements:own-list'));

  it('is previewed first, outlasts Cancel, and gives way to the original', async () => {
    const game = await open();
    await click(one(game, 'textarea'));
    await type('fox - sly');
    await use(game);
    await click(button(game, 'Cancel'));
    expect([answer(game), one(game, 'textarea').value]).to.eql(['eagle', 'fox - sly']);
    await use(game);
    await use(game);
    expect([answer(game), game.state.hint, one(game, 'textarea').value]).to.eql(['fox', 'sly', 'fox - sly']);
    await click(button(game, 'Original words'));
    expect(answer(await ready(game))).to.equal('eagle');
  });

  it('asks before it ends a round, and stays on offer after "Keep playing"', async () => {
    const game = await open();
    game.focus();
    await type('z');
    await drop(game, 'Wort;Hinweis\nBär;Brummt');
    await use(game);
    await click(button(game, 'Keep playing'));
    expect([answer(game), game.state.lives]).to.eql(['eagle', 6]);
    await use(game);
    await click(button(game, 'Leave'));
    expect([answer(game), one(game, 'textarea').value]).to.eql(['Bär', 'word,hint\nBär,Brummt']);
  });

  it("drops the old list's filters and language, also after a reload", async () => {
    const attributes = 'storage-key="own-list" words-lang="de"';
    const game = await open(attributes);
    await choose(game, 'Word length', '5');
    await drop(game, '{"language":"es","words":["perro","niño"]}');
    await use(game);
    game.remove();
    const again = await open(attributes);
    expect([again.state.locale, one(again, 'select:has([value=""])').value]).to.eql(['es', '']);
    expect(one(again, 'textarea').value).to.contain('niño');
  });

  it('keeps the reading that was chosen, and says how many words were taken, also after a reload', async () => {
    const game = await open('storage-key="own-list"');
    await click(one(game, 'textarea'));
    for (const line of ALTERNATING.text.split('\n')) {
      await type(line);
      await press('Enter');
    }
    await use(game);
    await click(all(game, 'label').find(({ textContent }) => textContent.includes('Every second line is a hint')));
    await use(game);
    await until(() => textOf(game, '[part=settings] p[aria-live]') === 'Words: 3');
    game.remove();
    const again = await open('storage-key="own-list"');
    await until(() => textOf(again, '[part=settings] p[aria-live]') === 'Words: 3');
    expect(ALTERNATING.words).to.deep.include(again.game.save().word);
    await use(again);
    expect(textOf(again, 'h2')).to.equal('Words: 3');
  });

  it('opens as the raw text that the first release stored', async () => {
    const list = { value: 'Wort;Hinweis\r\nBär;Brummt', over: String(hash('undefined "eagle"')) };
    localStorage.setItem('hangman-elements:own-list', JSON.stringify({ version: 1, settings: { list } }));
    const game = await open('storage-key="own-list"');
    expect([answer(game), one(game, 'textarea').value]).to.eql(['Bär', 'Wort;Hinweis\nBär;Brummt']);
  });

  async function withSavedList() {
    const game = await open('storage-key="own-list"');
    await drop(game, '{"language":"es","words":["niño"]}');
    await use(game);
    await until(() => answer(game) === 'niño');
    return game;
  }

  it('stays stored when the storage has no room for the next move', async () => {
    const key = 'hangman-elements:own-list';
    const list = { value: `owl - ${'hoots '.repeat(200)}`, over: '' };
    const game = await withSavedList();
    const stored = JSON.parse(localStorage.getItem(key));
    localStorage.setItem(key, JSON.stringify({ ...stored, settings: { ...stored.settings, spareList: list } }));
    const room = localStorage.getItem(key).length;
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (name, text) {
      if (text.length > room) throw new DOMException('', 'QuotaExceededError');
      setItem.call(this, name, text);
    };
    try {
      game.dispatchEvent(new CustomEvent('hangman-key', { detail: { letter: 'x' } }));
    } finally {
      Storage.prototype.setItem = setItem;
    }
    expect([game.state.lives, JSON.parse(localStorage.getItem(key)).settings.spareList]).to.eql([6, list]);
  });

  const setAside = {
    '"Original words"': (game) => click(button(game, 'Original words')),
    "a change of the page's words": (game) => game.setAttribute('words', 'Eagle'),
  };
  for (const [cause, act] of Object.entries(setAside)) {
    it(`can be taken up again after ${cause} and a reload`, async () => {
      const game = await withSavedList();
      await act(game);
      await until(() => /eagle/i.test(answer(game)));
      game.remove();
      const again = await open('storage-key="own-list"');
      expect(answer(again)).to.equal('eagle');
      await use(again);
      await use(again);
      await until(() => answer(again) === 'niño');
      expect(again.state.locale).to.equal('es');
    });
  }

  it('says when it is too long to store, and leaves the stored one as it is', async () => {
    const game = await withSavedList();
    await drop(game, `word,hint\n${[...'abcdefghijklmnopqrstuvwxyz'].map((x) => `${x}ox,${'hint '.repeat(2000)}`).join('\n')}`);
    await use(game);
    await until(() => answer(game)?.endsWith('ox'));
    expect(textOf(game, '[role=alert]')).to.contain('too long to save');
    game.remove();
    const again = await open('storage-key="own-list"');
    expect([answer(again), again.state.locale]).to.eql(['niño', 'es']);
  });

  it('leaves the round alone if the file is no list, with a message that can be dismissed', async () => {
    const game = await open();
    const [round, errors] = [game.game, record(game, 'hangman-error')];
    await drop(game, '%PDF-1.7');
    expect([textOf(game, '[role=alert]').includes('PDF'), errors.length]).to.eql([true, 1]);
    await click(button(game, 'Cancel'));
    expect([one(game, '[role=alert]'), game.game]).to.eql([undefined, round]);
  });

  it('is stored as text that reads back exactly', () => {
    const lists = [
      { words: [{ text: 'word' }, { text: 'owl - bird' }, { text: 'Birds:' }, { text: '#tag' }, { text: 'a, b' }] },
      { words: [{ text: 'owl', hint: 'Says "hoo"; a, b', category: 'Birds' }, { text: 'hint' }] },
      { words: [{ text: 'niño', hint: 'child' }, { text: 'sol' }], locale: 'es' },
      { words: [{ text: 'sol' }], locale: 'pt-BR' },
    ];
    for (const { words, locale } of lists) {
      const list = WordList.parse(listText({ words, locale }, 'other text'));
      expect([[...list], list.locale]).to.eql([words, locale]);
    }
  });
});
