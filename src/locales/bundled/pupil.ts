// Written by `npm run locales`.

export const PUPIL_TEXT = {
  ar: {  },
  cs: {  },
  de: {  },
  el: {  },
  es: {  },
  fr: {  },
  he: {  },
  it: {  },
  nl: {  },
  pl: {  },
  pt: {  },
  ru: {  },
  sv: {  },
  tr: {  },
  uk: {  },
};
