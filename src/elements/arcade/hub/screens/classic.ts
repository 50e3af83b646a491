import { html, nothing, type TemplateResult } from 'lit';
import { POINTS_PER_LETTER, POINTS_PER_LIFE } from '../../../../core/scores/score.js';
import { countLetters } from '../../../../core/text.js';
import type { WordQuery, WordSource } from '../../../../core/word.js';
import type { Result } from '../../../../scores.js';
import { asNumber } from '../../../shared/attribute-values.js';
import { categoryOptions, difficultyOptions, type Options } from '../../../shared/choices.js';
import { button, primaryButton, select } from '../../../shared/controls.js';
import { fault, field, nameIn } from '../../shared/fields.js';
import type { Hub } from '../hub.js';
import { reviewSheet } from './review.js';

function startRound({ host, go, classic, preferences }: Hub, source: WordSource): void {
  go('round');
  classic.start(source, asNumber(preferences.chosen.lives ?? host.lives));
}

export function playScreen(hub: Hub, source: WordSource): TemplateResult {
  const { host, t, classic } = hub;
  const picker = (name: 'category' | 'difficulty', options: Options): unknown => {
    const choose = (value: string): void => {
      classic.query = { ...classic.query, [name]: value || undefined } satisfies WordQuery;
      host.requestUpdate();
    };
    return options.length ? select(t(name), [['', t('any')], ...options], classic.query[name] ?? '', choose) : nothing;
  };
  return html`<div class="panel">
    <h2 tabindex="-1" data-focus>${t('play')}</h2>
    <p class="centred">${t('playAbout')}</p>
    <div class="fields">
      ${picker('category', categoryOptions(source, classic.query))} ${picker('difficulty', difficultyOptions(source, classic.query, t))}
    </div>
    ${primaryButton(t('begin'), () => startRound(hub, source), 'start')}
  </div>`;
}

function scoreSheet({ host, t }: Hub, { word, lives, seconds, score }: Result): TemplateResult {
  const letters = countLetters(word);
  const base = letters * POINTS_PER_LETTER;
  const time = seconds.toLocaleString(host.language.locale, { style: 'unit', unit: 'second' });
  return html`<p class="points" part="score">${t('points', { count: score })}</p>
    <div class="sum quiet">
      <span>${t('letters', { count: letters })} × ${POINTS_PER_LETTER}</span><b>${base}</b>
      <span>${t('livesLeft', { count: lives })} × ${POINTS_PER_LIFE} ÷ ${time}</span><b>${score - base}</b>
    </div>`;
}

function nameForm({ host, t, classic }: Hub): TemplateResult {
  const submit = (): void => {
    classic.hasWrongName = !nameIn(host.renderRoot, 'guest');
    if (!classic.hasWrongName) classic.sign();
    host.requestUpdate();
  };
  return html`<div class="inline">
      ${field({ name: 'guest', label: t('askName'), value: classic.guestName, isWrong: classic.hasWrongName }, submit)}
      ${button(t('save'), submit, 'save')}
    </div>
    ${fault(classic.hasWrongName && t('badName'))}`;
}

export function roundScreen(hub: Hub, source: WordSource): TemplateResult {
  const { host, t, classic } = hub;
  const { game, result, awaitsName } = classic;
  const won = result?.outcome === 'won' ? result : undefined;
  return html`${host.board({
    state: game?.state ?? null,
    playable: game,
    onAgain: (): void => startRound(hub, source),
    content: won
      ? html`<div slot="result" class="result">${scoreSheet(hub, won)} ${awaitsName ? nameForm(hub) : nothing}</div>`
      : nothing,
  })}
    <p class="spoken" role="status">${won ? t('points', { count: won.score }) : nothing} ${awaitsName ? t('askName') : nothing}</p>
    ${host.log.render(t)} ${game ? reviewSheet(hub, game.state) : nothing}`;
}
