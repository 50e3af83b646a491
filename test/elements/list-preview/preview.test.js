import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/elements/list-preview/index.ts';
import { all, button, choose, click, one, plain, press, record, textOf, until } from '../../support/page.js';

const bytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));
const option = (preview, text) => all(preview, 'label').find((label) => label.textContent.includes(text));
const samples = (preview) => all(preview, 'fieldset bdi').map(({ textContent }) => textContent);

async function show(input) {
  const preview = await fixture(html`<hangman-list-preview .input=${input}></hangman-list-preview>`);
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

  it('skips words with a garbled hint too, when told to', async () => {
    const preview = await show(bytes('word;hint\ncafé;Bebida\nmar;Océano\nsol;Astro'));
    await click(option(preview, 'Skip those words'));
    expect((await use(preview)).words).to.eql([{ text: 'sol', hint: 'Astro' }]);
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
