// From bytes to the first word, against the obvious way in the same run.
import { WordList } from '../dist/index.js';
import { madeUpWords } from './inputs.js';
import { race, report, retained } from './measure.js';

const decode = (bytes) => new TextDecoder().decode(bytes);

const splitAndFilter = (bytes) =>
  decode(bytes)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** Returns the list, so that its memory can be measured. A refusal is a result too. */
function firstWord(bytes, query) {
  try {
    const list = WordList.parse(bytes);
    list.next(query);
    return list;
  } catch (error) {
    if (error.code !== 'empty-list') throw error;
  }
}

function table(rows) {
  const lines = madeUpWords(rows).map(
    (word, index) => `${word},${index % 10 ? `A hint for number ${index}` : '"Quoted, with a comma"'},Group ${index % 20}`,
  );
  return Buffer.from(`word,hint,category\n${lines.join('\n')}`);
}

async function plainList(bytes) {
  // Ten years on, since each day deals one more word.
  const day = 3650;
  const times = race({
    decode: () => decode(bytes),
    split: () => splitAndFilter(bytes),
    plain: () => firstWord(bytes),
    'word-length="6"': () => firstWord(bytes, { minLength: 6, maxLength: 6 }),
    'word-length="17+"': () => firstWord(bytes, { minLength: 17 }),
    'difficulty="hard"': () => firstWord(bytes, { difficulty: 'hard' }),
    daily: () => WordList.parse(bytes).nth(day),
  });
  const { decode: decoding, split, plain, ...narrowed } = times;
  report('First word: times faster than split-and-filter', split / plain, { atLeast: 8, note: `${plain.toFixed(1)} ms` });
  report('First word: time, against decoding alone', plain / decoding, { note: 'the aim is 2' });
  report('First word: memory held, in file sizes', (await retained(() => firstWord(bytes))) / bytes.length, { atMost: 2 });
  for (const [name, time] of Object.entries(narrowed))
    report(`With ${name}: times faster than split-and-filter`, split / time, { atLeast: 1 });
}

function csv(bytes) {
  const { split, list } = race({
    split: () =>
      decode(bytes)
        .split('\n')
        .map((line) => line.split(',')),
    list: () => firstWord(bytes),
  });
  report('100,000-row CSV: time, against splitting into cells', list / split, { atMost: 1.5 });
}

/** "About ten times" is taken as at most twelve. */
async function scaling(name, bytes, tenfold, query) {
  const times = race(
    {
      once: () => firstWord(bytes, query),
      tenfold: () => firstWord(tenfold, query),
      decodeOnce: () => decode(bytes),
      decodeTenfold: () => decode(tenfold),
    },
    7,
  );
  const [small, large] = [await retained(() => firstWord(bytes, query)), await retained(() => firstWord(tenfold, query))];
  report(`Ten times ${name}: time`, times.tenfold / times.once, {
    atMost: 12,
    note: `${times.once.toFixed(0)} to ${times.tenfold.toFixed(0)} ms; decoding alone: ${(times.decodeTenfold / times.decodeOnce).toFixed(1)}`,
  });
  // A refused list holds nothing, and there is no ratio of noise.
  if (large > 2 ** 20) report(`Ten times ${name}: memory`, large / small, { atMost: 12 });
}

export async function benchLists(bytes) {
  const tenTimes = (input, joint = '\n') => Buffer.concat(Array(10).fill(Buffer.concat([input, Buffer.from(joint)])));
  const [rows, moreRows] = [table(1e5), table(1e6)];
  const openQuote = (input) => Buffer.from(decode(input).replaceAll('"', '').replace('\n', '\nowl,"Never closed,Birds\n'));
  const oneLine = Buffer.from(splitAndFilter(bytes).join(' '));
  const repeated = (line) => [1, 10].map((times) => Buffer.from(line.repeat((times * bytes.length) / line.length)));

  await plainList(bytes);
  csv(rows);
  const tenfold = tenTimes(bytes);
  await scaling('the list', bytes, tenfold);
  await scaling('the list, by length and difficulty', bytes, tenfold, { minLength: 6, maxLength: 6, difficulty: 'hard' });
  await scaling('the CSV', rows, moreRows);
  await scaling('one huge line', oneLine, tenTimes(oneLine, ' '));
  await scaling('all duplicates', ...repeated('elephant\n'));
  await scaling('nothing playable', ...repeated('12345678\n'));
  await scaling('an unclosed quote', openQuote(rows), openQuote(moreRows));
}
