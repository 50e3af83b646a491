import { html, nothing, type TemplateResult } from 'lit';
import type { MindReader } from '../../../../core/solver/mind-reader.js';
import { numbersUpTo, type Options } from '../../../shared/choices.js';
import { button, primaryButton, select } from '../../../shared/controls.js';
import { capital } from '../../../text/describe.js';
import { directionOf } from '../../../text/translate.js';
import { field, loading, valueOf } from '../../shared/fields.js';
import type { Hub } from '../hub.js';

function setUp({ t, reading }: Hub): TemplateResult {
  const lengths: Options = numbersUpTo(15)
    .slice(1)
    .map((length) => [length, t('letters', { count: Number(length) })]);
  return html`<div class="panel">
    <h2 tabindex="-1" data-focus>${t('reader')}</h2>
    <p class="centred">${t('readerAbout')}</p>
    ${select(t('readerLength'), lengths, String(reading.length), (length) => (reading.length = Number(length)))}
    ${primaryButton(t('begin'), () => reading.start(), 'start')}
  </div>`;
}

function places({ t, reading }: Hub, { state: { round, letter } }: MindReader): TemplateResult {
  const buttons = round.slots.map(({ text }, place) => {
    const isMarked = reading.marked.includes(place);
    const face = capital(text ?? (isMarked ? letter : ''), round.locale);
    return text || !letter
      ? html`<span class="place">${face}</span>`
      : html`<button type="button" class="place ${isMarked ? 'primary' : ''}" aria-label=${t('place', { number: place + 1 })} aria-pressed=${isMarked} @click=${(): void => reading.toggle(place)}>${face}</button>`;
  });
  return html`<div class="row places" dir=${directionOf(round.keys[0]?.letter ?? '')}>${buttons}</div>`;
}

function describeVerdict({ t, reading: { verdict } }: Hub, locale: string): string {
  if (verdict?.fault === 'letter') return t('readerClash', { letter: capital(verdict.letter, locale) });
  return verdict ? t(verdict.fault ? 'misfit' : 'readerFair') : '';
}

function round(hub: Hub, reader: MindReader): TemplateResult {
  const { host, t, reading } = hub;
  const { round, letter, doubts } = reader.state;
  const check = (): void => reading.check(valueOf(host.renderRoot, 'word'));
  const heading = letter
    ? t('readerAsk', { letter: capital(letter, round.locale) })
    : round.status === 'won'
      ? t('readerWon', { word: round.pattern })
      : t('readerLost');
  const note = describeVerdict(hub, round.locale) || (doubts && round.status !== 'lost' ? t('readerDoubt') : '');
  // One button for "yes" and "no", so that neither can be said with the wrong marks.
  const [label, action] = letter
    ? [t(reading.marked.length ? 'readerYes' : 'readerNo'), (): void => reader.answer(reading.marked)]
    : [t('again'), (): void => reading.stop()];

  return html`<div class="panel wide">
    <hangman-health .state=${round} .picture=${host.look.picture}></hangman-health>
    <h2 tabindex="-1" data-focus aria-live="polite">${heading}</h2>
    ${letter ? html`<p class="centred quiet">${t('readerMark')}</p>` : nothing} ${places(hub, reader)}
    ${round.status === 'lost' ? html`<div class="inline">${field({ name: 'word', label: t('yourWord') }, check)} ${button(t('submit'), check)}</div>` : nothing}
    <p class="delivery" role="status">${note}</p>
    <div class="row">${primaryButton(label, action, 'answer')} ${round.guesses.length ? button(t('undo'), () => reader.undo()) : nothing}</div>
  </div>`;
}

export function readerScreen(hub: Hub): TemplateResult {
  const { reader } = hub.reading;
  const { starter, computer } = hub.host;
  return reader ? round(hub, reader) : starter.isPending || !computer.value ? loading(hub.t) : setUp(hub);
}
