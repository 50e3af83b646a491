import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { MindReader } from '../../../../core/solver/mind-reader.js';
import { languageOf } from '../../../../core/text.js';
import { numbersUpTo, type Options } from '../../../shared/choices.js';
import { button, primaryButton } from '../../../shared/controls.js';
import { select } from '../../../shared/form-controls.js';
import { capital } from '../../../text/describe.js';
import { directionOf } from '../../../../locales/message.js';
import type { Look } from '../../shared/board.js';
import { field, valueOf } from '../../shared/fields.js';
import { loading } from '../../shared/placeholders.js';
import type { ArcadeLanguage, ArcadeTranslate } from '../../text/types.js';
import type { ReaderController } from '../reader-controller.js';

function setUp({ t, locale }: ArcadeLanguage, reading: ReaderController): TemplateResult {
  const tag = languageOf(reading.locale);
  const language = new Intl.DisplayNames(locale, { type: 'language' }).of(tag) ?? tag;
  const lengths: Options = numbersUpTo(15)
    .slice(1)
    .map((length) => [length, t('letters', { count: Number(length) })]);
  return html`<div class="panel">
    <h2 tabindex="-1" data-focus>${t('reader')}</h2>
    <p class="centred">${t('readerAbout')}</p>
    <p class="centred"><b>${t('readerLanguage', { language })}</b></p>
    ${select(t('readerLength'), lengths, String(reading.length), (length) => (reading.length = Number(length)))}
    ${primaryButton(t('begin'), () => reading.start(), 'start')}
  </div>`;
}

function places(t: ArcadeTranslate, reading: ReaderController, { state: { round, letter } }: MindReader): TemplateResult {
  const buttons = round.slots.map(({ text, parts = [] }, place) => {
    const isMarked = reading.marked.includes(place);
    const face = capital(text ?? parts.join('') + (isMarked ? letter : ''), round.locale);
    return text || !letter
      ? html`<span class="place">${face}</span>`
      : html`<button type="button" class="place ${isMarked ? 'primary' : ''}" aria-label=${t('place', { number: place + 1 })} aria-pressed=${isMarked} @click=${(): void => reading.toggle(place)}>${face}</button>`;
  });
  return html`<div class="row places" dir=${directionOf(round.keys[0]?.letter ?? '')}>${buttons}</div>`;
}

function describeVerdict(t: ArcadeTranslate, { verdict }: ReaderController, locale: string): string {
  if (verdict?.fault === 'letter') return t('readerClash', { letter: capital(verdict.letter, locale) });
  return verdict ? t(verdict.fault ? 'misfit' : 'readerFair') : '';
}

function headingOf(t: ArcadeTranslate, { state: { round, letter } }: MindReader): string {
  if (letter) return t('readerAsk', { letter: capital(letter, round.locale) });
  return round.status === 'won' ? t('readerWon', { word: round.pattern }) : t('readerLost');
}

/**
 * One button for "yes" and "no", so that neither can be said with the wrong marks. Each question gets a new one, so that a
 * double tap answers once, and the focus moves on to it.
 */
function answerButton(t: ArcadeTranslate, reading: ReaderController, reader: MindReader): unknown {
  const { round, letter } = reader.state;
  if (!letter) return primaryButton(t('again'), () => reading.leave(), 'answer');
  const answers = round.guesses.length;
  return keyed(
    answers,
    html`<button type="button" class="primary" part="answer" ?data-focus=${answers > 0} @click=${(): void => reading.answer()}>${t(reading.marked.length ? 'readerYes' : 'readerNo')}</button>`,
  );
}

function wordForm(t: ArcadeTranslate, reading: ReaderController): TemplateResult {
  const form = createRef();
  const check = (): void => form.value && reading.check(valueOf(form.value, 'word'));
  return html`<div class="inline" ${ref(form)}>
    ${field({ name: 'word', label: t('yourWord'), takesFocus: true }, check)} ${button(t('submit'), check)}
  </div>`;
}

function round(
  t: ArcadeTranslate,
  reading: ReaderController,
  reader: MindReader,
  { picture }: Look,
  ownPicture: unknown,
): TemplateResult {
  const { round, letter, doubts } = reader.state;
  const note = describeVerdict(t, reading, round.locale) || (doubts && round.status !== 'lost' ? t('readerDoubt') : '');
  // A new button for each step, so that a double tap takes back one.
  const undo = keyed(
    round.guesses.length,
    button(t('undo'), () => reading.undo()),
  );
  return html`<div class="panel wide">
    <hangman-health .state=${round} .picture=${picture}>${ownPicture}</hangman-health>
    <h2 tabindex="-1" data-focus aria-live="polite">${headingOf(t, reader)}</h2>
    ${letter ? html`<p class="centred quiet">${t('readerMark')}</p>` : nothing} ${places(t, reading, reader)}
    ${round.status === 'lost' ? wordForm(t, reading) : nothing}
    <p class="delivery" role="status">${note}</p>
    <div class="row">${answerButton(t, reading, reader)} ${round.guesses.length ? undo : nothing}</div>
  </div>`;
}

export function readerScreen(
  language: ArcadeLanguage,
  reading: ReaderController,
  look: Look,
  ownPicture: unknown,
): TemplateResult {
  if (reading.reader) return round(language.t, reading, reading.reader, look, ownPicture);
  return reading.isLoading ? loading(language.t, reading.share) : setUp(language, reading);
}
