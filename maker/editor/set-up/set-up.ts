// The settings that show from the start.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { MAX_TITLE_LENGTH, type Game } from '../../game.js';
import { language } from '../../text.js';
import type { Editing } from '../editing.js';
import { checkField, selectField, unlessTyping, valueOf } from '../fields.js';
import { set } from '../logic/edits.js';
import { isOldSpellingTest, withActivity } from '../logic/settings.js';
import { WORD_LANGUAGES } from '../logic/word-languages.js';
import { t } from '../text.js';
import './class-sheet.js';
import { languageOptions } from './languages.js';
import { moreFields } from './more.js';

const ACTIVITIES = [
  { activity: 'learn', name: 'editLearn', about: 'editLearnAbout' },
  { activity: 'guess', name: 'editHangman', about: 'editHangmanAbout' },
  { activity: 'tiles', name: 'editTiles', about: 'editTilesAbout' },
  { activity: 'spell', name: 'editSpelling', about: 'editSpellingAbout' },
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

function activities(game: Game, editing: Editing): TemplateResult {
  const choose = (activity: Game['activity']): void => editing.change((old) => withActivity(old, activity));
  const takeOffer = ({ target }: Event): void => {
    // The button is about to go, and would take the focus with it.
    (target as Element).closest('fieldset')?.querySelector<HTMLElement>('[value=spell]')?.focus();
    choose('spell');
  };
  const offer = html`<div class="spelling-offer">
    <p class="note">${t('editOldSpelling')}</p>
    <button type="button" class="button" @click=${takeOffer}>${t('editMakeSpelling')}</button>
  </div>`;
  return html`<fieldset class="presets wide">
    <legend>${t('editPreset')}</legend>
    ${ACTIVITIES.map(
      ({ activity, name, about }) => html`<label>
        <input type="radio" name="activity" value=${activity} .checked=${live(game.activity === activity)} @change=${(): void => choose(activity)} />
        <span>${t(name)} <small>${t(about)}</small></span>
      </label>`,
    )}
    ${isOldSpellingTest(game) ? offer : nothing}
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
  const typeTitle = (title: string): void => editing.type(() => editing.change(set({ title })));
  return html`<div class="settings">
    <label class="wide">${t('editTitle')}
      <input id="title" dir="auto" autocomplete="off" maxlength=${MAX_TITLE_LENGTH} .value=${unlessTyping(game.title)}
        @input=${(event: Event): void => typeTitle(valueOf(event))} />
    </label>
    ${guard([game.wordsLang, editing.detected, language()], () => wordsLanguage(game, editing))}
    ${activities(game, editing)} ${homework(game, editing)}
    <details class="wide">
      <summary>${t('editMore')}</summary>
      ${moreFields(game, editing)}
    </details>
  </div>`;
}
