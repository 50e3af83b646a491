// Written by `npm run locales`.
import { later } from '../../elements/shared/later.js';
import { ar } from '../ar/game-only.js';
import { cs } from '../cs/game-only.js';
import { de } from '../de/game-only.js';
import { el } from '../el/game-only.js';
import { es } from '../es/game-only.js';
import { fr } from '../fr/game-only.js';
import { he } from '../he/game-only.js';
import { hi } from '../hi/game-only.js';
import { it } from '../it/game-only.js';
import { ja } from '../ja/game-only.js';
import { ko } from '../ko/game-only.js';
import { nl } from '../nl/game-only.js';
import { pl } from '../pl/game-only.js';
import { pt } from '../pt/game-only.js';
import { ru } from '../ru/game-only.js';
import { sv } from '../sv/game-only.js';
import { th } from '../th/game-only.js';
import { tr } from '../tr/game-only.js';
import { uk } from '../uk/game-only.js';

/** @internal */
export const LAZY_TEXT = {
  ar: later(ar),
  cs: later(cs),
  de: later(de),
  el: later(el),
  es: later(es),
  fr: later(fr),
  he: later(he),
  hi: later(hi),
  it: later(it),
  ja: later(ja),
  ko: later(ko),
  nl: later(nl),
  pl: later(pl),
  pt: later(pt),
  ru: later(ru),
  sv: later(sv),
  th: later(th),
  tr: later(tr),
  uk: later(uk),
};
