import { registerLocale } from '../../elements/text/translate.js';

// English is built in. This entry exists so that every shipped language can be imported the same way.
registerLocale('en', {});
