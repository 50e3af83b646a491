// Written by `npm run locales`.
import { editor as ar_editor } from '../ar/editor.js';
import { editor as cs_editor } from '../cs/editor.js';
import { editor as de_editor } from '../de/editor.js';
import { editor as el_editor } from '../el/editor.js';
import { editor as es_editor } from '../es/editor.js';
import { editor as fr_editor } from '../fr/editor.js';
import { editor as he_editor } from '../he/editor.js';
import { editor as hi_editor } from '../hi/editor.js';
import { editor as it_editor } from '../it/editor.js';
import { editor as ja_editor } from '../ja/editor.js';
import { editor as ko_editor } from '../ko/editor.js';
import { editor as nl_editor } from '../nl/editor.js';
import { editor as pl_editor } from '../pl/editor.js';
import { editor as pt_editor } from '../pt/editor.js';
import { editor as ru_editor } from '../ru/editor.js';
import { editor as sv_editor } from '../sv/editor.js';
import { editor as th_editor } from '../th/editor.js';
import { editor as tr_editor } from '../tr/editor.js';
import { editor as uk_editor } from '../uk/editor.js';

export const EDITOR_TEXT = {
  ar: { ...ar_editor },
  cs: { ...cs_editor },
  de: { ...de_editor },
  el: { ...el_editor },
  es: { ...es_editor },
  fr: { ...fr_editor },
  he: { ...he_editor },
  hi: { ...hi_editor },
  it: { ...it_editor },
  ja: { ...ja_editor },
  ko: { ...ko_editor },
  nl: { ...nl_editor },
  pl: { ...pl_editor },
  pt: { ...pt_editor },
  ru: { ...ru_editor },
  sv: { ...sv_editor },
  th: { ...th_editor },
  tr: { ...tr_editor },
  uk: { ...uk_editor },
};
