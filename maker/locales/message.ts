// The maker's messages have the package's form. No public entry offers it, so this is the maker's one import from src/.
export { directionOf, fill, type Messages, type Translate, type Translation } from '../../src/locales/message.js';
