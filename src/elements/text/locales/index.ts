import type { InterfaceText } from '../translate.js';
import { ar } from './ar.js';
import { cs } from './cs.js';
import { de } from './de.js';
import { el } from './el.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { he } from './he.js';
import { it } from './it.js';
import { nl } from './nl.js';
import { pl } from './pl.js';
import { pt } from './pt.js';
import { ru } from './ru.js';
import { sv } from './sv.js';
import { tr } from './tr.js';
import { uk } from './uk.js';

/** The interface text of every bundled language but English. */
export const LOCALES: Readonly<Record<string, InterfaceText>> = { es, fr, de, it, pt, nl, sv, pl, cs, tr, ru, uk, el, he, ar };
