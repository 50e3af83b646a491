// A module of its own, so that it runs before the tags are defined.
import { fetchPartsWith, Part, type PartLoaders } from '../elements/shared/parts.js';
import { offered } from '../elements/text/translate.js';
import { LAZY_TEXT } from '../locales/bundled/lazy.js';
import { PART_LOADERS } from './part-loaders.js';

type Loader = () => Promise<object>;

/** Some browsers remember that a module failed, and never ask for it again. Their error names its address, so a retry varies that. */
function retrying(load: Loader): Loader {
  let failures = 0;
  return (): Promise<object> =>
    load().catch((error: unknown) => {
      const address = failures++ && /imported module: (http\S+\.js)$/.exec(String(error))?.[1];
      if (!address) throw error;
      return import(/* @vite-ignore */ /* webpackIgnore: true */ `${address}?try=${failures}`) as Promise<object>;
    });
}

fetchPartsWith(Object.fromEntries(Object.entries(PART_LOADERS).map(([name, load]) => [name, retrying(load)])) as PartLoaders);
for (const [tag, load] of Object.entries(LAZY_TEXT)) offered.set(tag, new Part(retrying(load)));
