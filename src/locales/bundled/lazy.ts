// Written by `npm run locales`.
import { later } from '../../elements/shared/later.js';
import { ar } from '../ar/game-only.js';
import { cs } from '../cs/game-only.js';
import { de } from '../de/game-only.js';
import { el } from '../el/game-only.js';
import { es } from '../es/game-only.js';
import { fr } from '../fr/game-only.js';
import { he } from '../he/game-only.js';
import { it } from '../it/game-only.js';
import { nl } from '../nl/game-only.js';
import { pl } from '../pl/game-only.js';
import { pt } from '../pt/game-only.js';
import { ru } from '../ru/game-only.js';
import { sv } from '../sv/game-only.js';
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
  it: later(it),
  nl: later(nl),
  pl: later(pl),
  pt: later(pt),
  ru: later(ru),
  sv: later(sv),
  tr: later(tr),
  uk: later(uk),
};
