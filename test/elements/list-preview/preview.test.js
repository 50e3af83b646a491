import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/elements/list-preview/index.ts';
import { labelOf } from '../../../src/elements/list-preview/other-readings.ts';
import { all, button, choose, click, one, plain, press, record, textOf, until } from '../../support/page.js';
import { ALTERNATING } from '../../support/plain-lists.js';

const bytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const option = (preview, text) => all(preview, 'label').find((label) => label.textContent.includes(text));
const samples = (preview) => all(preview, 'fieldset bdi').map(({ textContent }) => textContent);

async function show(input, wordsLang) {
  const preview = await fixture(html`<hangman-list-preview .input=${input} .wordsLang=${wordsLang}></hangman-list-preview>`);
  await until(() => button(preview, 'Cancel'));
  return preview;
}

async function use(preview) {
  const lists = record(preview, 'hangman-list');
  await click(button(preview, 'Use these words'));
  return lists[0];
}

describe('<hangman-list-preview>', () => {
  it('shows the count, the first rows and what was left out, all as text', async () => {
    const preview = await show('word,hint\nowl,<b>Hoots</b>\nelk,\nowl,\nfox,\nant,\nbee,\ncat,');
    expect([textOf(preview, 'h2'), all(preview, 'tr').length]).to.eql(['Words: 6', 6]);
    expect(all(preview, 'td')[1].textContent).to.equal('<b>Hoots</b>');
    expect(textOf(preview, 'li')).to.match(/^Left out: .*line 4/);
  });

  it('shows pictures too, and only the start of a long hint', async () => {
    const hint = 'It hunts at night. '.repeat(50).trim();
    const preview = await show(`word,hint,picture\nowl,${hint},🦉`);
    expect(all(preview, 'td').map(({ textContent }) => textContent)).to.eql(['owl', `${hint.slice(0, 79)}…`, '🦉']);
    expect((await use(preview)).words[0].hint).to.equal(hint);
  });

  for (const input of ['owl - bird\nelk - deer', 'word,hint\nowl,bird\nelk,deer', '[{"word":"owl","hint":"bird"}]']) {
    it(`swaps word and hint, and back, in ${JSON.stringify(input)}`, async () => {
      const preview = await show(input);
      await click(button(preview, 'Swap'));
      expect((await use(preview)).words[0]).to.eql({ text: 'bird', hint: 'owl' });
      await click(button(preview, 'Swap'));
      expect((await use(preview)).words[0]).to.eql({ text: 'owl', hint: 'bird' });
    });
  }

  it('gives a column another role, and waits while none holds the words', async () => {
    const preview = await show('word,hint,category\nowl,Hoots,Birds');
    await choose(preview, '3.', '');
    expect((await use(preview)).words).to.eql([{ text: 'owl', hint: 'Hoots' }]);
    await choose(preview, '1.', '');
    await choose(preview, '2.', '');
    expect(button(preview, 'Use these words').disabled).to.equal(true);
  });

  it('asks about garbled text, with nothing chosen and no sample twice', async () => {
    const preview = await show(new File([bytes('word;hint\ncafé;Bebida\nniño;Chico\nsol;Astro')], 'list.csv'));
    expect([one(preview, ':checked'), button(preview, 'Use these words').disabled]).to.eql([undefined, true]);
    expect(samples(preview)).to.have.length(new Set(samples(preview)).size);
    expect(samples(preview).join()).to.contain('niño').and.contain('nińo').and.not.contain('\ufffd');
    await click(option(preview, 'niño'));
    expect((await use(preview)).words.map(({ text }) => text)).to.eql(['café', 'niño', 'sol']);
  });

  it('skips a garbled word when told to, and keeps one that only loses its hint', async () => {
    const preview = await show(bytes('word;hint\ncafé;Bebida\nmar;Océano\nsol;Astro'));
    await click(option(preview, 'Skip those words'));
    expect((await use(preview)).words).to.eql([{ text: 'mar' }, { text: 'sol', hint: 'Astro' }]);
  });

  it('asks even if no word at all can be read', async () => {
    const preview = await show(bytes('\xea\xee\xf2\n\xe4\xee\xec'));
    await click(option(preview, 'кот'));
    expect((await use(preview)).words).to.eql([{ text: 'кот' }, { text: 'дом' }]);
  });

  it('calls a photo a picture, and is dismissed with Escape', async () => {
    const preview = await show(bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'));
    const cancels = record(preview, 'hangman-cancel');
    expect(plain(textOf(preview, '[role=alert]'))).to.equal('This is a picture. Type or paste its words.');
    preview.focus();
    await press('Escape');
    expect(cancels).to.have.length(1);
  });
});

describe('the readings that <hangman-list-preview> offers', () => {
  const SECOND_LINE = 'Every second line is a hint';
  const rowsOf = (label) => all(label, 'small').map(({ textContent }) => plain(textContent));

  it('starts with the list as written, shows the first rows of each, and takes one at a press', async () => {
    const preview = await show(ALTERNATING.text);
    expect(option(preview, 'As written').control.checked).to.equal(true);
    expect(rowsOf(option(preview, 'As written'))).to.eql(ALTERNATING.text.split('\n').slice(0, 3));
    expect(rowsOf(option(preview, SECOND_LINE))).to.eql(ALTERNATING.words.map(({ text, hint }) => `${text} – ${hint}`));
    await click(option(preview, SECOND_LINE));
    expect(await use(preview)).to.eql({ words: ALTERNATING.words, reading: { format: 'alternating' } });
    await click(option(preview, 'As written'));
    expect(await use(preview)).to.eql({ words: ALTERNATING.text.split('\n').map((text) => ({ text })) });
  });

  it('offers none where there is no doubt, or where Swap does the same', async () => {
    for (const text of ['owl\nhen\nelk', 'a bird that hunts at night - owl\na very large deer - elk\nit lays our eggs - hen'])
      expect(one(await show(text), '[name=reading]'), text).to.equal(undefined);
  });

  it('keeps the choice through a swap and another encoding', async () => {
    const preview = await show(bytes(ALTERNATING.text.replace('owl', 'niño')));
    await click(option(preview, 'windows-1252'));
    await click(option(preview, SECOND_LINE));
    await click(option(preview, 'windows-1250'));
    await click(button(preview, 'Swap'));
    expect(option(preview, SECOND_LINE).control.checked).to.equal(true);
    expect((await use(preview)).words[0]).to.eql({ text: ALTERNATING.words[0].hint, hint: 'nińo' });
  });

  it('offers a reading where the list as written has no word', async () => {
    const preview = await show('猫,cat\n犬,dog\n鳥,bird');
    await click(all(preview, '.readings label').find((label) => rowsOf(label)[0].startsWith('cat')));
    expect((await use(preview)).words[0]).to.eql({ text: 'cat', hint: '猫' });
  });

  it('takes the column of words-lang, which does not beat the language that a file names for its only words', async () => {
    const picked = await use(await show('English,Spanish\ndog,perro', 'es'));
    expect(picked).to.eql({ words: [{ text: 'perro', hint: 'dog' }], locale: 'es' });
    expect((await use(await show('{"language":"fr","words":["chat"]}', 'es'))).locale).to.equal('fr');
    expect(await use(await show('owl', 'es'))).to.eql({ words: [{ text: 'owl' }] });
  });

  it('names a reading after the option that changes most', () => {
    const labels = {
      listAlternating: { format: 'alternating', firstLine: 2 },
      listBlocks: { format: 'blocks' },
      listSpaces: { format: 'inline', separator: 'space' },
      listItems: { format: 'inline', separator: ',' },
      listColumns: { format: 'columns' },
      listWhole: { separator: 'none', headings: 'alone' },
      listPairs: { separator: 'script', columns: { word: 2 } },
      listHeadings: { headings: 'capitals', firstLine: 1 },
      listCategoryColumn: { columns: { word: 1, category: 2 } },
      listOtherColumn: { columns: { word: 2 }, firstLine: 1 },
      listNoTitle: { firstLine: 1 },
      listTitle: { firstLine: 3 },
    };
    expect(Object.values(labels).map((reading) => labelOf(reading, (key) => key))).to.eql(Object.keys(labels));
  });
});
