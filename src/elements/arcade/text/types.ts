import type { InterfaceText, Translate } from '../../text/translate.js';
import type { ArcadeText } from '../../text/arcade/en.js';

export type ArcadeKey = keyof ArcadeText | keyof InterfaceText;

export type ArcadeTranslate = Translate<ArcadeKey>;
