// The entry `hangman-elements/list-preview`: the tag, with the other readings that it suggests.
import { judgementOf, readingChoices, readingOptions, styles } from './other-readings.js';
import { otherReadings } from './readings.js';

export { HangmanListPreviewElement } from './tag/index.js';

Object.assign(otherReadings, { judgementOf, readingChoices, readingOptions, styles });
