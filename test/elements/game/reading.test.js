import { expect, fixture, html, nextFrame } from '@open-wc/testing';
import '../../../src/elements/arcade/index.ts';
import '../../../src/elements/index.ts';
import { WordList } from '../../../src/index.ts';
import { button, click, listUrl, mount, one, ready, textOf, until } from '../../support/page.js';
import { ALTERNATING, PLAIN_LISTS } from '../../support/plain-lists.js';

const byText = (words) => words.toSorted((one, other) => one.text.localeCompare(other.text));
const tag = (text, attributes = '', name = 'hangman-game') => `<${name} src="${listUrl(text)}" ${attributes}></${name}>`;

/** Every word that the tag deals before one comes again. */
async function played(text, attributes) {
  const game = await mount(tag(text, attributes));
  const words = new Map();
  for (let word; !words.has((word = game.game.save().word).text); await game.newRound()) words.set(word.text, word);
  return byText([...words.values()]);
}

describe('how a tag reads its src', () => {
  for (const { text, words } of PLAIN_LISTS) {
    it(`plays ${JSON.stringify(text)} as typed`, async () => expect(await played(text)).to.eql(byText(words)));
  }

  const cases = [
    ['format="alternating"', ALTERNATING.text, ALTERNATING.words],
    [
      'format="blocks"',
      'elk\ndeer\n\nowl\nbird',
      [
        { text: 'elk', hint: 'deer' },
        { text: 'owl', hint: 'bird' },
      ],
    ],
    ['separator="space"', 'owl night bird', [{ text: 'owl', hint: 'night bird' }]],
    [
      'notation',
      'beau / belle\nchat (m)',
      [
        { text: 'beau', accept: ['belle'] },
        { text: 'chat', note: 'm' },
      ],
    ],
    ['notation words="die Frau, -en"', 'owl', [{ text: 'die Frau', note: '-en' }]],
    ['columns="word: 1, accept: 2, note: 3"', 'grey,gray,adj', [{ text: 'grey', accept: ['gray'], note: 'adj' }]],
    ['separator="none"', 'owl - bird', [{ text: 'owl - bird' }]],
    ['first-line="2"', 'My birds\nhen\nowl', [{ text: 'hen' }, { text: 'owl' }]],
    [
      'headings="Capitals"',
      'BIRDS\nowl\nFISH\npike',
      [
        { text: 'owl', category: 'BIRDS' },
        { text: 'pike', category: 'FISH' },
      ],
    ],
    ['words-lang="es"', 'English,Spanish\ndog,perro', [{ text: 'perro', hint: 'dog' }]],
    ['lang="es"', 'English,Spanish\ndog,perro', [{ text: 'dog', hint: 'perro' }]],
  ];
  for (const [attributes, text, words] of cases) {
    it(`follows ${attributes}`, async () => expect(await played(text, attributes)).to.eql(words));
  }

  it('quotes a wrong first-line, and says in words that JSON is too deep', async () => {
    expect(textOf(await mount(tag('owl', 'first-line="top"')), '[part=error]')).to.contain('top');
    const deep = await mount(tag(`${'['.repeat(200)}"owl"${']'.repeat(200)}`));
    expect(textOf(deep, '[part=error]')).to.contain('nested too deeply');
  });
});

describe('hangman-warning', () => {
  const TITLED = 'My week of birds\n\nword,hint\nowl,hoots\nhen,clucks\nowl,again';
  const { warn } = console;
  let lines, events;
  const listen = ({ detail }) => events.push(detail.warnings);

  beforeEach(() => {
    [lines, events] = [[], []];
    console.warn = (line) => lines.push(line);
    document.addEventListener('hangman-warning', listen);
  });

  afterEach(() => {
    console.warn = warn;
    document.removeEventListener('hangman-warning', listen);
  });

  it('fires once for each list, with one line in the console that names an attribute', async () => {
    const game = await mount(tag(TITLED));
    game.lives = 3;
    await game.newRound();
    expect(events).to.eql([WordList.parse(TITLED).warnings]);
    expect(lines).to.have.length(1);
    expect(lines[0]).to.match(/^<hangman-game>: .*first-line/);
    game.src = listUrl('elk\nelk');
    await until(() => events.length === 2);
    expect(events[1].map(({ code, line }) => [code, line])).to.eql([['duplicate', 2]]);
  });

  it('is silent for a list that is played whole, and for the built-in words', async () => {
    for (const { text } of PLAIN_LISTS.slice(0, 4)) await mount(tag(text));
    await mount('<hangman-game></hangman-game>');
    expect([events, lines]).to.eql([[], []]);
  });

  it('does not read a large list whole', async () => {
    const letters = (number) => [...String(number)].map((digit) => 'abcdefghij'[digit]).join('');
    const rows = Array.from({ length: 100_000 }, (_, number) => `w${letters(number)},a hint`);
    const source = WordList.parse(`My week of birds\n\nword,hint\n${rows.join('\n')}`);
    await ready(await fixture(html`<hangman-game .source=${source}></hangman-game>`));
    expect([events.length, source.isSurveyed]).to.eql([1, false]);
  });

  for (const name of ['hangman-duel', 'hangman-campaign', 'hangman-teams']) {
    it(`fires from <${name}>`, async () => {
      await fixture(tag(TITLED, 'storage-key="warnings"', name));
      await until(() => events.length);
      expect(lines).to.have.length(1);
    });
  }

  it('is not repeated by a tag inside the arcade', async () => {
    const arcade = await fixture(tag(TITLED, 'storage-key="warnings"', 'hangman-arcade'));
    await until(() => events.length && button(arcade, 'Duel'));
    await click(button(arcade, 'Duel'));
    await until(() => one(arcade, 'hangman-duel') && button(arcade, 'Start'));
    await nextFrame();
    expect([events.length, lines.length]).to.eql([1, 1]);
  });
});
