import { expect, fixture, html, nextFrame } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { withFakeClock } from '../../support/clock.js';
import { click, listUrl, mount, one, ready, record, spoken, textOf, type, until } from '../../support/page.js';

const answer = (game) => game.game.save().word.text;

/** A source that answers when told to. */
function lateSource() {
  const calls = [];
  return { calls, next: (query, signal) => new Promise((resolve) => calls.push({ resolve, signal })) };
}

describe('a new source', () => {
  it('that is written inline keeps the round, its end and the lesson, and is the one asked next', async () => {
    const inline = (word) => ({ next: () => word });
    const game = await mount(html`<hangman-game rounds="2" .source=${inline('ox')}></hangman-game>`);
    const round = game.game;
    game.focus();
    for (const letter of 'oxz') {
      game.source = inline('hen');
      await type(letter);
    }
    expect([game.game === round, game.state.status]).to.eql([true, 'won']);
    await click(one(game, '[part=again]'));
    expect([answer(game), textOf(game, '[part=progress]')]).to.eql(['hen', '2 of 2']);
  });

  it('waits for the end of a round that has a move in it', async () => {
    const game = await mount(html`<hangman-game .source=${{ next: () => 'ox' }}></hangman-game>`);
    game.focus();
    await type('o');
    game.source = { next: () => 'hen' };
    await type('x');
    expect([answer(game), game.state.status]).to.eql(['ox', 'won']);
    await click(one(game, '[part=again]'));
    expect(answer(game)).to.equal('hen');
  });
});

describe('loading <hangman-game>', () => {
  it('prefers source to words, words to src, and src to the starter words', async () => {
    const game = await mount(
      html`<hangman-game .source=${{ next: () => 'one' }} words="two" src=${listUrl('three')}></hangman-game>`,
    );
    const answers = [answer(game)];
    for (const name of ['source', 'words', 'src']) {
      game[name] = undefined;
      await game.newRound();
      answers.push(answer(game));
    }
    expect(answers.slice(0, 3)).to.eql(['one', 'two', 'three']);
    expect(answers[3]).to.match(/^[a-z]{5,}$/);
  });

  it('starts one round for several changes, and none for the look or an equal value', async () => {
    const game = await mount(html`<hangman-game .words=${['owl', 'eagle']}></hangman-game>`);
    const starts = record(game, 'hangman-start');
    Object.assign(game, { lives: '3', wordLength: '4+', given: 'first' });
    await nextFrame();
    Object.assign(game, { lives: 3, words: ['owl', 'eagle'], picture: 'flower', lang: 'de' });
    await nextFrame();
    expect(starts.map(({ state }) => [state.pattern, state.lives])).to.eql([['e___e', 3]]);
  });

  it('takes its keys from the page, unless words-lang names others', async () => {
    const game = await mount('<div lang="es"><hangman-game words="año"></hangman-game></div>');
    expect(game.state.keys).to.have.length(27);
    game.wordsLang = 'de';
    await nextFrame();
    expect(game.state.keys).to.have.length(30);
  });

  it('reads the columns that the attribute names, and refuses others', async () => {
    const src = listUrl('Español;Inglés, UK\nperro;dog');
    const game = await mount(html`<hangman-game src=${src} columns="Word: Inglés, UK, hint: 1"></hangman-game>`);
    expect([answer(game), game.state.hint]).to.eql(['dog', 'perro']);
    for (const columns of ['word: Francés', 'Inglés', 'word: 1, hnit: 2']) {
      const wrong = await mount(html`<hangman-game src=${src} columns=${columns}></hangman-game>`);
      expect(textOf(wrong, '[part=error]'), columns).to.contain('columns');
    }
  });

  it('gives the same words for the same seed', async () => {
    const firstWord = async (seed) => answer(await mount(`<hangman-game seed="${seed}"></hangman-game>`));
    expect(await firstWord(1)).to.equal(await firstWord(1));
    expect(await firstWord(1)).not.to.equal(await firstWord(2));
  });

  const faults = [
    ['load-failed', { src: listUrl('', { status: 404 }) }, /HTTP 404.*Check its name/],
    ['empty-list', { src: listUrl('\n\n') }, /no words/],
    ['no-match', { words: 'owl', wordLength: '9' }, /word-length="9"/],
    ['invalid-option', { lives: '0' }, /lives="0"/],
    ['invalid-option', { wordLength: '8-4' }, /word-length="8-4"/],
    ['unplayable-word', { source: { next: () => '42' } }, /“42”/],
    ['unplayable-word', { source: { next: () => undefined } }, /No word was given/],
    ['load-failed', { source: { next: () => Promise.reject(new Error('no quota')) } }, /no quota/],
  ];
  for (const [code, properties, message] of faults) {
    it(`shows, announces and fires ${code}: ${message.source}`, async () => {
      const game = Object.assign(document.createElement('hangman-game'), properties);
      const errors = record(game, 'hangman-error');
      (await fixture('<div></div>')).append(game);
      await ready(game);
      expect(errors.map(({ error }) => error.code)).to.eql([code]);
      expect(textOf(game, '[part=error]')).to.match(message);
      expect(spoken(game)).to.match(message);
    });
  }

  it('can be retried', async () => {
    const game = await mount(html`<hangman-game src=${listUrl('owl', { failOnce: Math.random() })}></hangman-game>`);
    await click(one(game, '[part=retry]'));
    await until(() => game.game);
    await type('o');
    expect(game.state.pattern).to.equal('o__');
  });

  it('says why words with unreadable characters are skipped', async () => {
    const game = await mount(html`<hangman-game src=${listUrl('café\nowl', { latin1: true })}></hangman-game>`);
    expect([answer(game), textOf(game, '[role=note]').includes('UTF-8')]).to.eql(['owl', true]);
  });

  it('shows the progress of a big file', async () => {
    const game = await fixture(html`<hangman-game src=${listUrl('', { stall: true })}></hangman-game>`);
    await until(() => one(game, 'progress')?.value === 0.5);
    expect(textOf(game, '.card')).to.equal('Loading… 1.0 MB');
  });

  it('offers a retry while a source is late, and still takes its answer', async () => {
    const source = lateSource();
    const game = await withFakeClock(async (clock) => {
      const game = await fixture(html`<hangman-game .source=${source}></hangman-game>`);
      await clock.tickAsync(3900);
      expect(one(game, '[part=retry]')).to.equal(undefined);
      await clock.tickAsync(200);
      return game;
    });
    expect([!!one(game, '[part=retry]'), spoken(game).includes('long time')]).to.eql([true, true]);
    source.calls[0].resolve('owl');
    await nextFrame();
    expect([answer(game), one(game, '[part=retry]')]).to.eql(['owl', undefined]);
  });

  it('never lets a slow old load replace a newer one', async () => {
    const source = lateSource();
    const game = await fixture(html`<hangman-game .source=${source}></hangman-game>`);
    await until(() => source.calls.length);
    const [starts, errors] = [record(game, 'hangman-start'), record(game, 'hangman-error')];
    game.source = { next: () => 'new' };
    await until(() => game.game);
    expect(source.calls[0].signal.aborted).to.equal(true);
    source.calls[0].resolve('old');
    await nextFrame();
    expect([answer(game), starts.length, errors]).to.eql(['new', 1, []]);
  });

  it('stops a download that is no longer wanted', async () => {
    const src = listUrl('', { stall: true });
    const signals = [];
    const { fetch } = window;
    window.fetch = (url, options) => (signals.push(options.signal), fetch(url, options));
    try {
      const game = await fixture(html`<hangman-game src=${src}></hangman-game>`);
      const errors = record(game, 'hangman-error');
      game.words = 'new';
      await until(() => game.game);
      game.words = undefined;
      await until(() => signals.length === 2);
      game.remove();
      await nextFrame();
      expect([signals.map(({ aborted }) => aborted), errors]).to.eql([[true, true], []]);
    } finally {
      window.fetch = fetch;
    }
  });

  it('drops its request and its page listener when removed, and resumes when put back', async () => {
    const source = lateSource();
    const game = await fixture(html`<hangman-game key-scope="page" .source=${source}></hangman-game>`);
    const parent = game.parentNode;
    await until(() => source.calls.length);
    game.remove();
    expect(source.calls[0].signal.aborted).to.equal(true);
    parent.append(game);
    await until(() => source.calls.length === 2);
    source.calls[1].resolve('owl');
    await ready(game);
    game.remove();
    await type('w');
    parent.append(game);
    await nextFrame();
    await type('o');
    expect(game.state.pattern).to.equal('o__');
  });
});
