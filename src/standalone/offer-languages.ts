// A module of its own, so that it runs before the tags are defined.
import { offered } from '../elements/text/translate.js';
import { LAZY_TEXT } from '../locales/bundled/lazy.js';

for (const [tag, part] of Object.entries(LAZY_TEXT)) offered.set(tag, part);
