import { html, nothing, type TemplateResult } from 'lit';
import { classicResult } from '../../../../core/modes/points.js';
import { scoreInputOf } from '../../../../core/scores/results.js';
import { POINTS_PER_LETTER, POINTS_PER_LIFE, score, scoreParts, type ScoreInput } from '../../../../core/scores/score.js';
import type { WordSource } from '../../../../core/word.js';
import { categoryOptions, difficultyOptions, type Options } from '../../../shared/choices.js';
import { button, primaryButton } from '../../../shared/controls.js';
import { select } from '../../../shared/form-controls.js';
import { intoView } from '../../../shared/into-view.js';
import { board, type Look } from '../../shared/board.js';
import { fault, field } from '../../shared/fields.js';
import type { LogController } from '../../shared/log-controller.js';
import { jobProblem, loading } from '../../shared/placeholders.js';
import type { ArcadeLanguage, ArcadeTranslate } from '../../text/types.js';
import type { ClassicController } from '../classic-controller.js';
import type { GuestWin } from '../guest-win.js';
import type { Go } from '../navigation.js';
import type { ReviewSheet } from './review.js';

export function playScreen(
  t: ArcadeTranslate,
  go: Go,
  classic: ClassicController,
  source: WordSource,
  progress?: unknown,
): TemplateResult {
  const { query } = classic;
  const picker = (name: 'category' | 'difficulty', options: Options): unknown => {
    const choose = (value: string): void => classic.narrow({ [name]: value || undefined });
    return options.length ? select(t(name), [['', t('any')], ...options], query[name] ?? '', choose) : nothing;
  };
  return html`<div class="panel">
    <h2 tabindex="-1" data-focus>${t('play')}</h2>
    <p class="centred">${t('playAbout')}</p>
    <div class="fields">
      ${progress ?? [picker('category', categoryOptions(source, query)), picker('difficulty', difficultyOptions(source, query, t))]}
    </div>
    ${primaryButton(t('begin'), () => go('round'), 'start')}
  </div>`;
}

function scoreSheet({ t, locale }: ArcadeLanguage, win: ScoreInput): TemplateResult {
  const { forLetters, forSpeed } = scoreParts(win);
  const time = win.seconds.toLocaleString(locale, { style: 'unit', unit: 'second' });
  return html`<p class="points" part="score">${t('points', { count: score(win) })}</p>
    <div class="sum quiet">
      <span>${t('letters', { count: win.letters })} × ${POINTS_PER_LETTER}</span><b>${forLetters}</b>
      <span>${t('livesLeft', { count: win.lives })} × ${POINTS_PER_LIFE} ÷ ${time}</span><b>${forSpeed}</b>
    </div>`;
}

/** It takes the focus, so that a name typed at once works no button. */
function nameForm(t: ArcadeTranslate, guest: GuestWin): TemplateResult {
  const onInput = ({ target }: Event): void => {
    guest.typed = (target as HTMLInputElement).value;
  };
  return html`<div class="inline" @beforeinput=${guest.skipRestOfWord} @input=${onInput}>
      ${field({ name: 'guest', label: t('askName'), isWrong: guest.hasWrongName, takesFocus: true }, guest.saveOrSkip)}
      ${button(t('save'), guest.save, 'save')}
    </div>
    ${fault(guest.hasWrongName && t('badName'))}`;
}

interface AroundBoard {
  readonly look: Look;
  readonly picture: unknown;
  readonly guest: GuestWin;
  readonly log: LogController;
  readonly review: ReviewSheet;
}

export function roundScreen(
  language: ArcadeLanguage,
  classic: ClassicController,
  { look, picture, guest, log, review }: AroundBoard,
): TemplateResult {
  const { t } = language;
  const { session, opening } = classic;
  if (!session) return jobProblem(opening, t) ?? loading(t);
  const { round } = session.state;
  const win = round?.status === 'won' ? scoreInputOf(classicResult(session.label?.id ?? '', round)) : undefined;
  const moveOn = (request: Event): void => {
    if (guest.mayMoveOn()) return guest.settle();
    request.preventDefault();
    request.stopPropagation();
  };
  const onAgain = (request: Event): void => {
    moveOn(request);
    if (!request.defaultPrevented && classic.handOver()) request.preventDefault();
  };
  const form = guest.awaitsName ? nameForm(t, guest) : nothing;
  const result = win ? html`<div slot="result" class="result" ${intoView()}>${scoreSheet(language, win)} ${form}</div>` : nothing;
  return html`${board({ session, look, content: [picture, result], onAgain, onQuit: moveOn })}
    <p class="spoken" role="status">${win ? t('points', { count: score(win) }) : nothing} ${guest.awaitsName ? t('askName') : nothing}</p>
    ${log.render(t)} ${round ? review.render(t, round) : nothing}`;
}
