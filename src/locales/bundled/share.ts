// Written by `npm run locales`.
import { share as ar_share } from '../ar/share.js';
import { share as cs_share } from '../cs/share.js';
import { share as de_share } from '../de/share.js';
import { share as el_share } from '../el/share.js';
import { share as es_share } from '../es/share.js';
import { share as fr_share } from '../fr/share.js';
import { share as he_share } from '../he/share.js';
import { share as hi_share } from '../hi/share.js';
import { share as it_share } from '../it/share.js';
import { share as ja_share } from '../ja/share.js';
import { share as ko_share } from '../ko/share.js';
import { share as nl_share } from '../nl/share.js';
import { share as pl_share } from '../pl/share.js';
import { share as pt_share } from '../pt/share.js';
import { share as ru_share } from '../ru/share.js';
import { share as sv_share } from '../sv/share.js';
import { share as th_share } from '../th/share.js';
import { share as tr_share } from '../tr/share.js';
import { share as uk_share } from '../uk/share.js';

export const SHARE_TEXT = {
  ar: { ...ar_share },
  cs: { ...cs_share },
  de: { ...de_share },
  el: { ...el_share },
  es: { ...es_share },
  fr: { ...fr_share },
  he: { ...he_share },
  hi: { ...hi_share },
  it: { ...it_share },
  ja: { ...ja_share },
  ko: { ...ko_share },
  nl: { ...nl_share },
  pl: { ...pl_share },
  pt: { ...pt_share },
  ru: { ...ru_share },
  sv: { ...sv_share },
  th: { ...th_share },
  tr: { ...tr_share },
  uk: { ...uk_share },
};
