import { createRequire } from 'node:module';
import { COUNTRIES, PICTURES } from './selection.js';

const require = createRequire(import.meta.url);

const REGIONAL_INDICATOR_OFFSET = 0x1f1e6 - 'A'.charCodeAt(0);
const flagOf = (region) => String.fromCodePoint(...[...region].map((letter) => letter.charCodeAt(0) + REGIONAL_INDICATOR_OFFSET));

/** CLDR's name in a language for each selected picture and country, uncorrected, as `{ emoji, hint?, name, topic }`. */
export function cldrNames(language) {
  const { annotations } = require(`cldr-annotations-full/annotations/${language}/annotations.json`).annotations;
  const regions = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  return [
    ...Object.entries(PICTURES).flatMap(([topic, pictures]) =>
      // CLDR's keys leave out the variation selector.
      pictures.map((emoji) => ({ emoji, name: annotations[emoji.replaceAll('\ufe0f', '')]?.tts[0], topic })),
    ),
    ...COUNTRIES.map(([country, part, pictures]) => ({
      emoji: flagOf(country),
      hint: `${pictures} ${regions.of(part)}`,
      name: regions.of(country),
      topic: 'countries',
    })),
  ];
}
