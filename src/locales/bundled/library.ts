// Written by `npm run locales`.

export const LIBRARY_TEXT = {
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
