// Stands in for src/elements/parts/index.ts: each part is fetched as in the lazy entry, and the tests can wait for it.
import { fetchPartsWith } from '../../src/elements/shared/parts.ts';
import { PART_LOADERS } from '../../src/standalone/part-loaders.ts';
import { arriving } from './page.js';

const watched = (load) => () => {
  const loading = load().finally(() => arriving.delete(loading));
  arriving.add(loading);
  return loading;
};

fetchPartsWith(Object.fromEntries(Object.entries(PART_LOADERS).map(([name, load]) => [name, watched(load)])));
