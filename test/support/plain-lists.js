const plain = (...texts) => ({ text: texts.join('\n'), words: texts.map((text) => ({ text })) });

const PHRASES = [
  { text: 'to get on with', hint: 'agree' },
  { text: 'to put up with', hint: 'tolerate' },
  { text: 'to come up with', hint: 'invent' },
];

export const CITIES = plain('Paris', 'Rio de Janeiro', 'Rome', 'Salt Lake City', 'Oslo', 'Ho Chi Minh City');

/** Lists that look like another shape, each with the words that it must play. */
export const PLAIN_LISTS = [
  plain('Mr. Bean', 'Mrs. Doubtfire', 'Mrs. Brown', 'Mrs. Dalloway'),
  CITIES,
  plain('term', 'teacher', 'lesson', 'homework'),
  plain('Better late than never'),
  { text: PHRASES.map(({ text, hint }) => `${text} - ${hint}`).join('\n'), words: PHRASES },
];

const CARDS = [
  { text: 'owl', hint: 'a bird that hunts at night' },
  { text: 'whale', hint: 'the largest animal in the sea' },
  { text: 'zebra', hint: 'a horse with black stripes' },
];

/** Six entries as it is written, and these three words once every second line is a hint. */
export const ALTERNATING = { text: CARDS.flatMap(({ text, hint }) => [text, hint]).join('\n'), words: CARDS };
