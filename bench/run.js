// npm run bench [-- LIST]: from bytes to the first word, against the obvious way in the same run.
import { WordList } from '../dist/index.js';
import { listBytes } from './inputs.js';
import { race, report, retained } from './measure.js';

const bytes = listBytes(process.argv[2]);
const decode = () => new TextDecoder().decode(bytes);
const times = race({
  split: () =>
    decode()
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)[0],
  list: () => WordList.parse(bytes).next(),
});
const held = retained(() => {
  const list = WordList.parse(bytes);
  list.next();
  return list;
});

report('First word: times faster than split-and-filter', times.split / times.list, {
  atLeast: 8,
  note: `${times.list.toFixed(1)} ms`,
});
report('First word: memory held, in file sizes', held / bytes.length, { atMost: 2 });
