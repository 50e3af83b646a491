// The settings that show from the start.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { MAX_TITLE_LENGTH, type Game } from '../../game.js';
import { language } from '../../text.js';
import type { Editing } from '../editing.js';
import { checkField, selectField, unlessTyping, valueOf } from '../fields.js';
import { set } from '../logic/edits.js';
import { followsPreset, PRESETS } from '../logic/settings.js';
import { WORD_LANGUAGES } from '../logic/word-languages.js';
import { t } from '../text.js';
import './class-sheet.js';
import { languageOptions } from './languages.js';
import { moreFields } from './more.js';

const PRESET_CHOICES = [
  { rules: PRESETS.practice, name: 'editPractice', about: 'editPracticeAbout' },
  { rules: PRESETS.spelling, name: 'editSpelling', about: 'editSpellingAbout' },
  { rules: PRESETS.young, name: 'editYoung', about: 'editYoungAbout' },
] as const;

function wordsLanguage({ wordsLang }: Game, editing: Editing): TemplateResult {
  const options = languageOptions(WORD_LANGUAGES, wordsLang).map(
    ([tag, name]) => [tag, tag === editing.detected ? t('editDetected', { language: name }) : name] as const,
  );
  return selectField(t('editWordsLang'), options, wordsLang, (tag) => {
    editing.picked = tag;
    editing.change(set({ wordsLang: tag }));
  });
}

function presets(game: Game, editing: Editing): TemplateResult {
  return html`<fieldset class="presets wide">
    <legend>${t('editPreset')}</legend>
    ${PRESET_CHOICES.map(
      ({ rules, name, about }) => html`<label>
        <input type="radio" name="preset" .checked=${live(followsPreset(game, rules))} @change=${(): void => editing.change(set(rules))} />
        <span>${t(name)} <small>${t(about)}</small></span>
      </label>`,
    )}
  </fieldset>`;
}

function homework(game: Game, editing: Editing): TemplateResult {
  const isHomework = game.purpose === 'homework';
  return html`<div class="homework stack wide">
    ${checkField(t('editHomework'), isHomework, (isOn) => editing.change(set({ purpose: isOn ? 'homework' : 'play' })))}
    <p class="note">${t('editHomeworkAbout')}</p>
    ${isHomework ? html`<maker-class-sheet .game=${game} .editing=${editing}></maker-class-sheet>` : nothing}
  </div>`;
}

export function setUpFields(game: Game, editing: Editing): TemplateResult {
  return html`<div class="settings">
    <label class="wide">${t('editTitle')}
      <input id="title" dir="auto" autocomplete="off" maxlength=${MAX_TITLE_LENGTH} .value=${unlessTyping(game.title)}
        @input=${(event: Event): void => editing.type(set({ title: valueOf(event) }))} />
    </label>
    ${guard([game.wordsLang, editing.detected, language()], () => wordsLanguage(game, editing))}
    ${presets(game, editing)} ${homework(game, editing)}
    <details class="wide">
      <summary>${t('editMore')}</summary>
      ${moreFields(game, editing)}
    </details>
  </div>`;
}
