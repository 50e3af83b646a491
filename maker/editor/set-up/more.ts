// The settings behind "More".
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { when } from 'lit/directives/when.js';
import type { Game } from '../../game.js';
import { language, LANGUAGES } from '../../text.js';
import type { Editing } from '../editing.js';
import { checkField, numberField, selectField } from '../fields.js';
import { set } from '../logic/edits.js';
import { offers, RANGES } from '../logic/settings.js';
import { t } from '../text.js';
import { languageOptions } from './languages.js';
import { colourFields, scenePicker, type Apply } from './look.js';

/** The most rounds that can be asked for before there are words. */
const MAX_ROUNDS = 999;

function numbers(game: Game, apply: Apply): unknown[] {
  return [
    when(offers(game, 'lives'), () =>
      numberField({ ...RANGES.lives, label: t('editLives'), value: game.lives, take: (lives = game.lives) => apply({ lives }) }),
    ),
    numberField({
      min: 1,
      max: game.words.length || MAX_ROUNDS,
      label: t('editRounds'),
      empty: t('editAllWords'),
      value: game.rounds === 'all' ? undefined : game.rounds,
      take: (rounds) => apply({ rounds: rounds ?? 'all' }),
    }),
    when(offers(game, 'reveals'), () =>
      numberField({ ...RANGES.reveals, label: t('editReveals'), value: game.reveals, take: (reveals = 0) => apply({ reveals }) }),
    ),
    numberField({
      ...RANGES.timeLimit,
      label: t('editTimeLimit'),
      empty: t('editNoLimit'),
      value: game.timeLimit,
      take: (timeLimit) => apply({ timeLimit }),
    }),
  ];
}

function help(game: Game, apply: Apply): unknown[] {
  const hints = [
    ['button', t('editHintsButton')],
    ['shown', t('editHintsShown')],
    ['none', t('editHintsNone')],
  ] as const;
  // In spelling the clue is the question, so nobody has to ask for it.
  const hintChoices = hints.filter(([value]) => value !== 'button' || game.activity !== 'spell');
  const speech = [
    ['', t('editSpeakNever')],
    ['start', t('editSpeakStart')],
    ['end', t('editSpeakEnd')],
  ] as const;
  const strictness = (setting: 'accents' | 'capitals', label: string): unknown =>
    when(offers(game, setting), () =>
      checkField(label, game[setting] === 'strict', (isOn) => apply({ [setting]: isOn ? 'strict' : 'loose' })),
    );
  return [
    when(offers(game, 'hints'), () => selectField(t('editHints'), hintChoices, game.hints, (value) => apply({ hints: value }))),
    selectField(t('editSpeak'), speech, game.speak ?? '', (value) => apply({ speak: value || undefined })),
    checkField(t('editSounds'), game.sounds, (sounds) => apply({ sounds })),
    strictness('accents', t('editAccents')),
    strictness('capitals', t('editCapitals')),
  ];
}

function interfaceLanguage({ lang }: Game, apply: Apply): TemplateResult {
  return selectField(t('editLang'), [['', t('editLangPupil')], ...languageOptions(LANGUAGES, lang)], lang, (tag) =>
    apply({ lang: tag }),
  );
}

export function moreFields(game: Game, editing: Editing): TemplateResult {
  const apply: Apply = (fields) => editing.change(set(fields));
  return html`<div class="settings">
    ${numbers(game, apply)} ${when(offers(game, 'picture'), () => scenePicker(game, apply))} ${help(game, apply)}
    ${guard([game.lang, language()], () => interfaceLanguage(game, apply))} ${colourFields(game, apply)}
  </div>`;
}
