import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { HangmanGame } from '../../../src/index.ts';
import { all, click, focused, mount, one, press, record, spoken, textOf, type } from '../../support/page.js';

function played(word, letters, options) {
  const game = new HangmanGame(word, options);
  for (const letter of letters) game.guess(letter);
  return game.state;
}

describe('<hangman-health>', () => {
  it('turns markers from the right, in colour and in shape', async () => {
    const health = await fixture(html`<hangman-health .state=${played('owl', 'ab', { lives: 5 })}></hangman-health>`);
    const markers = all(health, '[part~=marker]');
    expect(markers.map((marker) => marker.part.contains('lost'))).to.eql([false, false, false, true, true]);
    expect(markers[0].firstElementChild.getAttribute('d')).not.to.equal(markers[4].firstElementChild.getAttribute('d'));
    expect(textOf(health, '.meter')).to.equal('3 lives left');
  });
});

describe('<hangman-word>', () => {
  const narrow = async (state) => {
    const word = await fixture(html`<hangman-word style="width: 320px" .state=${state}></hangman-word>`);
    return { word, boxes: all(word, '[part~=slot]').map((slot) => slot.getBoundingClientRect()) };
  };

  it('spells the pattern out, and holds no hidden letter', async () => {
    const { word } = await narrow(played('to go', 'o'));
    expect(one(word, '[role=img]').getAttribute('aria-label')).to.equal('4 letters (2 + 2): blank, O, /, blank, O');
    expect(textOf(word, '.phrase')).to.equal('oo');
  });

  it('marks the missed letters after a loss', async () => {
    const { word } = await narrow(played('owl', 'wz', { lives: 1 }));
    expect(all(word, '[part~=missed]').map((slot) => slot.textContent)).to.eql(['o', 'l']);
  });

  it('fits 34 letters into 320 px', async () => {
    const { word, boxes } = await narrow(played('m'.repeat(34), ''));
    const frame = word.getBoundingClientRect();
    expect(boxes.filter(({ left, right, width }) => left >= frame.left && right <= frame.right && width > 10)).to.have.length(34);
  });

  it('shows and speaks the found jamo of a syllable, each in its place', async () => {
    const { word } = await narrow(played('한글', 'ㅎㅏㄴㄱㄹ'));
    expect(one(word, '[role=img]').getAttribute('aria-label')).to.equal('2 letters: 한, blank ㄱ ㄹ');
    const [first, vowel, last] = all(word, '[part~=hidden] b');
    expect([first, vowel, last].map((part) => part.textContent)).to.eql(['ㄱ', '', 'ㄹ']);
    expect(last.offsetTop).to.be.at.least(first.offsetTop + first.offsetHeight);
  });

  it('draws a conjunct as one once its consonants are found', async () => {
    const texts = async (letters) =>
      all((await narrow(played('बिल्ली', letters))).word, '[part~=slot]').map((slot) => slot.textContent);
    expect(await texts('ब')).to.eql(['बि', '', '']);
    expect(await texts('ल')).to.eql(['', 'ल्ली']);
  });

  it('wraps between words', async () => {
    const { boxes } = await narrow(played('international playground', ''));
    expect(boxes.map(({ top }) => top === boxes[0].top).lastIndexOf(true)).to.equal('international'.length - 1);
  });

  it('runs a Hebrew word from the right on an English page', async () => {
    const { boxes } = await narrow(played('שלום', ''));
    expect(boxes[0].left).to.be.above(boxes[1].left);
  });
});

describe('<hangman-keyboard>', () => {
  it('keeps each vowel of the kana chart in one column', async () => {
    const keyboard = await fixture(html`<hangman-keyboard style="width: 320px" .state=${played('ねこ', '')}></hangman-keyboard>`);
    const leftOf = (letter) => one(keyboard, `[value=${letter}]`).getBoundingClientRect().left;
    for (const column of ['あさなまら', 'かたはやわ', 'くつふゆ', 'ことほよ'])
      for (const letter of column) expect(leftOf(letter), letter).to.be.closeTo(leftOf(column[0]), 1);
  });

  const key = (root, letter) => one(root, `[part~=key][value=${letter}]`);

  it('fires for an unused key only, and names the outcome of a used one', async () => {
    const keyboard = await fixture(html`<hangman-keyboard .state=${played('owl', 'oz')}></hangman-keyboard>`);
    const requests = record(keyboard, 'hangman-key');
    for (const letter of 'ozb') await click(key(keyboard, letter));
    expect(requests).to.eql([{ letter: 'b' }]);
    expect([...'oz'].map((letter) => key(keyboard, letter).ariaLabel)).to.eql(['O is in the word.', 'Z is not in the word.']);
  });

  it('is one tab stop that arrow keys move through', async () => {
    const keyboard = await fixture(html`<hangman-keyboard style="width: 320px" .state=${played('owl', '')}></hangman-keyboard>`);
    keyboard.focus();
    const visited = [];
    for (const name of ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowLeft', 'Home', 'End']) {
      await press(name);
      visited.push(focused().value);
    }
    expect(visited.join('')).to.equal('bihazaz');
    expect(all(keyboard, '[tabindex="0"]')).to.eql([focused()]);
  });
});

describe('panels', () => {
  it('outside a game take typing, and say what each move did', async () => {
    const game = new HangmanGame('ox');
    const root = await fixture('<div><hangman-word></hangman-word><hangman-keyboard></hangman-keyboard></div>');
    const [word, keyboard] = root.children;
    const show = () => (word.state = keyboard.state = game.state);
    root.addEventListener('hangman-key', ({ detail }) => show(game.guess(detail.letter)));
    show();
    await keyboard.updateComplete;
    keyboard.focus();
    await type('oz');
    expect([spoken(keyboard), spoken(word)]).to.eql(['Z is not in the word.', '2 letters: O, blank. 6 lives left.']);
    await type('x');
    expect(spoken(word)).to.equal('You got it! The word was ox.');
  });

  it('inside a game leave both to the game', async () => {
    const game = await mount('<hangman-game words="ox"></hangman-game>');
    const requests = record(game, 'hangman-key');
    game.focus();
    await type('o');
    expect([requests.length, all(game, '[role=status]').length]).to.eql([1, 1]);
  });
});

describe('the keys of a brand', () => {
  /** The relative luminance of colours that are painted over each other, as the browser mixes them. */
  function luminance(...colours) {
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    for (const colour of colours) Object.assign(context, { fillStyle: colour }).fillRect(0, 0, 1, 1);
    const linear = [...context.getImageData(0, 0, 1, 1).data].map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
  }

  it('have a part for their state', async () => {
    const root =
      await fixture(html`<div><style>hangman-keyboard::part(key hit) { order: 1 } hangman-keyboard::part(key miss) { order: 2 }
      hangman-keyboard::part(key unused) { order: 3 }</style><hangman-keyboard .state=${played('cab', 'ad')}></hangman-keyboard></div>`);
    await root.lastElementChild.updateComplete;
    expect([...'adb'].map((letter) => getComputedStyle(one(root, `[value=${letter}]`)).order)).to.eql(['1', '2', '3']);
  });

  it('stay readable as a hit and as a miss, on a light and on a dark page', async () => {
    for (const [page, text] of [
      ['#fff', '#222'],
      ['#111', '#eee'],
    ]) {
      for (const brand of ['#ffe600', '#001f5b', '#777', '#ff5fa2', 'white', 'black']) {
        const style = `color: ${text}; --hangman-hit: ${brand}; --hangman-miss: ${brand}`;
        const keyboard = await fixture(html`<hangman-keyboard style=${style} .state=${played('cab', 'ad')}></hangman-keyboard>`);
        for (const letter of 'ad') {
          const { color, backgroundColor } = getComputedStyle(one(keyboard, `[value=${letter}]`));
          const both = [luminance(page, backgroundColor, color), luminance(page, backgroundColor)].map((value) => value + 0.05);
          expect(Math.max(...both) / Math.min(...both), `${letter} in ${brand} on ${page}`).to.be.at.least(4.5);
        }
      }
    }
  });
});
