import 'hangman-elements/locales/nl';

export { editor } from './editor.js';
export { host } from './host.js';
export { later } from './later.js';
export { library } from './library.js';
export { pupil } from './pupil.js';
export { results } from './results.js';
export { scan } from './scan.js';
export { share } from './share.js';
