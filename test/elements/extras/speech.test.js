import { expect, html, nextFrame } from '@open-wc/testing';
import '../../../src/elements/index.ts';
import { HangmanGame, Session, WordList } from '../../../src/index.ts';
import { withFakeClock } from '../../support/clock.js';
import { click, focused, lose, mount, one, record, textOf, type, until, win } from '../../support/page.js';

const GATO = { text: 'gato', hint: 'cat' };
const voice = (lang, localService = true) => ({ lang, localService, name: `${lang} ${localService ? 'local' : 'cloud'}` });

class FakeSynthesis extends EventTarget {
  voices = [voice('en-US'), voice('es-ES')];
  said = [];
  cancels = 0;
  errorFor = () => undefined;
  getVoices = () => this.voices;
  cancel = () => this.cancels++;
  speak(utterance) {
    const error = this.errorFor(utterance);
    this.last = utterance;
    if (error === 'silence') return;
    if (!error) this.said.push(`${utterance.text}: ${utterance.voice.name}`);
    setTimeout(() => (error ? utterance.onerror({ error }) : utterance.onstart()));
  }
}

const undo = [];
function replace(owner, name, value) {
  const before = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true });
  undo.push(() => (before ? Object.defineProperty(owner, name, before) : delete owner[name]));
}

const speaking = (speak, word = GATO, lang = 'es') =>
  mount(html`<hangman-game .speak=${speak} words-lang=${lang} .words=${[word]}></hangman-game>`);
const listen = (game) => one(game, '[part=listen]');
const NO_VOICE = 'No voice can say this word here.';

describe('speak', () => {
  let synthesis;
  beforeEach(() => {
    synthesis = new FakeSynthesis();
    replace(window, 'speechSynthesis', synthesis);
    replace(
      window,
      'SpeechSynthesisUtterance',
      class {
        constructor(text) {
          this.text = text;
        }
      },
    );
  });
  afterEach(() => {
    while (undo.length) undo.pop()();
  });

  it('is silent without the attribute, and dictates once it is set mid-round', async () => {
    const game = await speaking(undefined);
    game.focus();
    await type('g');
    expect(synthesis.said).to.eql([]);
    game.speak = 'start';
    await until(() => synthesis.said.length === 1);
  });

  it('dictates once, again on request, and keeps the word off the page', async () => {
    const game = await speaking('start');
    await until(() => textOf(game, '[part=listen]') === 'Listen');
    const guesses = record(game, 'hangman-guess');
    game.focus();
    await type('gx');
    expect(synthesis.said).to.eql(['gato: es-ES local']);
    await click(listen(game));
    expect(synthesis.said).to.have.length(2);
    expect(game.shadowRoot.innerHTML + JSON.stringify([game.state, guesses])).not.to.contain('gato');
  });

  it('holds the clock until the word is heard', () =>
    withFakeClock(async (clock) => {
      synthesis.errorFor = () => 'not-allowed';
      const game = await mount('<hangman-game words="owl" speak="start" time-limit="20"></hangman-game>');
      await clock.tickAsync(60_000);
      expect(textOf(game, '[part=clock]')).to.equal('0:20');
      synthesis.errorFor = () => undefined;
      await click(listen(game));
      await clock.tickAsync(3500);
      expect(textOf(game, '[part=clock]')).to.equal('0:17');
    }));

  it('hands the focus from its button to the end screen', async () => {
    const game = await speaking('start');
    await click(listen(game));
    await type('gato');
    expect(focused().getAttribute('part')).to.equal('again');
  });

  for (const end of [win, lose]) {
    it(`with "end", says the word only when you ${end.name}`, async () => {
      const game = await speaking('end');
      expect([synthesis.said, !!listen(game)]).to.eql([[], false]);
      await end(game);
      expect([synthesis.said, !!listen(game)]).to.eql([['gato: es-ES local'], true]);
    });
  }

  for (const [voices, chosen] of [
    [[voice('es-ES'), voice('es_MX')], 'es_MX local'],
    [[voice('es-MX', false), voice('es-ES')], 'es-ES local'],
    [[voice('est'), voice('es-ES', false), voice('es-MX', false)], 'es-MX cloud'],
    [[voice(''), voice('eng-MX-f000'), voice('spa-ES-f000'), voice('spa-MX-f000')], 'spa-MX-f000 local'],
  ]) {
    it(`picks ${chosen} for es-MX`, async () => {
      synthesis.voices = voices;
      await speaking('start', GATO, 'es-MX');
      expect(synthesis.said).to.eql([`gato: ${chosen}`]);
    });
  }

  it('picks no joke voice or very poor one, also under a translated name', async () => {
    const named = (name, voiceURI = name) => ({ ...voice('en-US'), name, voiceURI });
    const unfit = [named('Albert'), named('Eddy (English (US))'), named('Bulles', 'com.apple.speech.synthesis.voice.Bubbles')];
    for (const voices of [unfit, [...unfit, named('Florence')], [named('Cloches'), named('Samantha')]]) {
      synthesis.voices = voices;
      await speaking('start', { text: 'owl', hint: 'bird' }, 'en');
    }
    expect(synthesis.said).to.eql(['owl: Florence', 'owl: Samantha']);
  });

  it('says the word, its sentence and the word again, slowly on request', async () => {
    const game = await speaking('start', { text: 'gato', hint: '¿Duerme el gato?' });
    expect([synthesis.last.text, synthesis.last.rate]).to.eql(['gato. ¿Duerme el gato? gato.', 1]);
    await click(one(game, '[part=slow]'));
    expect([synthesis.said.length, synthesis.last.rate]).to.eql([2, 0.6]);
    await click(listen(game));
    expect(synthesis.last.rate).to.equal(1);
  });

  it('tries the next voice when one stays silent, and gives up after three', () =>
    withFakeClock(async (clock) => {
      replace(navigator, 'userActivation', { hasBeenActive: true });
      synthesis.voices = ['es-ES', 'es-MX', 'es-AR', 'es-US'].map((lang) => voice(lang));
      synthesis.errorFor = ({ lang }) => (lang === 'es-ES' ? 'silence' : undefined);
      const game = await speaking('start');
      await clock.tickAsync(20_000);
      expect(synthesis.said).to.eql(['gato: es-MX local']);
      synthesis.errorFor = () => 'silence';
      await game.newRound();
      await clock.tickAsync(12_500);
      expect(textOf(game, '[role=note]')).to.equal(NO_VOICE);
    }));

  describe('with no hint or picture', () => {
    const NO_CLUE = 'This word has no hint or picture, so the round cannot start.';
    const spelling = (speak) =>
      mount(
        html`<hangman-game .speak=${speak} .session=${new Session(new WordList(['owl']), { activity: 'spell', lives: 1 })}></hangman-game>`,
      );

    it('takes no move and no time until the word can be heard', () =>
      withFakeClock(async (clock) => {
        synthesis.errorFor = () => 'synthesis-failed';
        const game = await mount('<hangman-game words="owl" speak="start" time-limit="20"></hangman-game>');
        const moves = record(game, 'hangman-guess');
        await clock.tickAsync(100);
        expect(textOf(game, '[part=error] p')).to.equal(`${NO_VOICE} ${NO_CLUE}`);
        game.focus();
        await type('x');
        await clock.tickAsync(60_000);
        expect([moves.length, game.state.status, textOf(game, '[part=clock]')]).to.eql([0, 'playing', '0:20']);
        synthesis.errorFor = () => undefined;
        await click(one(game, '[part=retry]'));
        await clock.tickAsync(3500);
        await type('o');
        expect([synthesis.said.length, game.state.pattern, textOf(game, '[part=clock]')]).to.eql([1, 'o__', '0:17']);
      }));

    it('does not start a spelling round on a page that asked for no speech', async () => {
      const game = await spelling(undefined);
      await until(() => textOf(game, '[part=error]') === NO_CLUE);
      const { session } = game;
      expect([session.solve('oul').outcome, session.state.results, synthesis.said]).to.eql(['invalid', [], []]);
      game.remove();
      expect(session.solve('owl').outcome).to.equal('hit');
    });

    it('lets a mode show the word itself without a voice', async () => {
      synthesis.voices = [voice('es')];
      const session = new Session(['owl'], { mode: { name: 'show', view: (round) => ({ ...round, pattern: 'owl' }) } });
      const game = await mount(html`<hangman-game speak="start" .session=${session}></hangman-game>`);
      expect([textOf(game, '[role=note]'), textOf(game, '[part=error]')]).to.eql([NO_VOICE, '']);
    });

    it('dictates a spelling round with "end" too', async () => {
      const game = await spelling('end');
      expect([synthesis.said, game.session.solve('owl').outcome]).to.eql([['owl: en-US local'], 'hit']);
    });
  });

  it('shows the hint while no voice has the language, and speaks when one arrives', async () => {
    synthesis.voices = [voice('en-US')];
    const game = await speaking('start');
    expect([textOf(game, '[role=note]'), textOf(game, '[part=hint]'), synthesis.said]).to.eql([NO_VOICE, 'cat', []]);
    synthesis.voices = [voice('es')];
    synthesis.dispatchEvent(new Event('voiceschanged'));
    await nextFrame();
    expect([textOf(game, '[part=hint]'), synthesis.said]).to.eql(['', ['gato: es local']]);
  });

  it('keeps the hint back for a moment while the voices load', async () => {
    synthesis.voices = [];
    const game = await speaking('start');
    expect(textOf(game, '[part=hint]')).to.equal('');
    await until(() => textOf(game, '[part=hint]') === 'cat');
  });

  it('shows the hint in a browser without speech, and when every voice fails', async () => {
    synthesis.errorFor = () => 'network';
    const game = await speaking('start');
    await until(() => textOf(game, '[role=note]') === NO_VOICE);
    replace(window, 'speechSynthesis', undefined);
    expect(textOf(await speaking('start'), '[part=hint]')).to.equal('cat');
  });

  for (const [name, act] of [
    ['key', () => type('g')],
    ['tap on the button', (game) => click(listen(game))],
  ]) {
    it(`when refused, asks for a tap, and speaks once at the first ${name}`, async () => {
      synthesis.errorFor = () => 'not-allowed';
      const game = await speaking('start');
      await until(() => textOf(game, '[part=listen]') === 'Tap to listen');
      synthesis.errorFor = () => undefined;
      game.focus();
      await act(game);
      await until(() => textOf(game, '[part=listen]') === 'Listen');
      await type('a');
      expect(synthesis.said).to.have.length(1);
    });
  }

  it('stops at a new round and on removal', async () => {
    const game = await speaking('start');
    await game.newRound();
    expect([synthesis.cancels, synthesis.said.length]).to.eql([1, 2]);
    game.remove();
    expect(synthesis.cancels).to.equal(2);
  });

  it('waits in a background tab', async () => {
    replace(document, 'hidden', true);
    await speaking('start');
    expect(synthesis.said).to.eql([]);
    undo.pop()();
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => synthesis.said.length === 1);
  });

  describe('with a recording', () => {
    let played;
    beforeEach(() => {
      played = [];
      replace(HTMLMediaElement.prototype, 'play', async function () {
        played.push(this.getAttribute('src'));
        if (this.src.includes('lost')) throw new DOMException('', 'NotSupportedError');
      });
    });

    for (const [audio, tried, said] of [
      ['data:audio/wav,1', 1, 0],
      ['data:audio/wav,lost', 1, 1],
      ['data:text/plain,1', 0, 1],
    ]) {
      it(`${audio} ${said ? 'gives way to' : 'wins over'} a voice`, async () => {
        await speaking('start', { ...GATO, audio });
        await nextFrame();
        expect([played.length, synthesis.said.length]).to.eql([tried, said]);
      });
    }

    it('is the only dictation in a round that the host holds', async () => {
      const held = (word) => mount(html`<hangman-game speak="start" .state=${new HangmanGame(word).state}></hangman-game>`);
      const silent = await held(GATO);
      expect([textOf(silent, '[role=note]'), textOf(silent, '[part=hint]')]).to.eql([NO_VOICE, 'cat']);
      await held({ ...GATO, audio: 'data:audio/wav,1' });
      expect([played, synthesis.said]).to.eql([['data:audio/wav,1'], []]);
    });
  });
});
