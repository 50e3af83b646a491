// The entry `hangman-elements/list-preview`: the tag, with the other readings that it suggests.
import { readings } from '../../locales/en/readings.js';
import { shipLocale } from '../text/translate.js';
import { judgementOf, readingChoices, readingOptions, styles } from './other-readings.js';
import { otherReadings } from './readings.js';

export { HangmanListPreviewElement } from './tag/index.js';

shipLocale('en', readings);
Object.assign(otherReadings, { judgementOf, readingChoices, readingOptions, styles });
