import type { ArcadeText } from '../en.js';
import { arcadeAr } from './ar.js';
import { arcadeCs } from './cs.js';
import { arcadeDe } from './de.js';
import { arcadeEl } from './el.js';
import { arcadeEs } from './es.js';
import { arcadeFr } from './fr.js';
import { arcadeHe } from './he.js';
import { arcadeIt } from './it.js';
import { arcadeNl } from './nl.js';
import { arcadePl } from './pl.js';
import { arcadePt } from './pt.js';
import { arcadeRu } from './ru.js';
import { arcadeSv } from './sv.js';
import { arcadeTr } from './tr.js';
import { arcadeUk } from './uk.js';

/** The arcade's text in every bundled language but English. */
export const ARCADE_LOCALES: Readonly<Record<string, ArcadeText>> = {
  es: arcadeEs,
  fr: arcadeFr,
  de: arcadeDe,
  it: arcadeIt,
  pt: arcadePt,
  nl: arcadeNl,
  sv: arcadeSv,
  pl: arcadePl,
  cs: arcadeCs,
  tr: arcadeTr,
  ru: arcadeRu,
  uk: arcadeUk,
  el: arcadeEl,
  he: arcadeHe,
  ar: arcadeAr,
};
