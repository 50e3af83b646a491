// A module of its own, so that it runs before the tags are defined.
import { fetchPartsWith, Part, type PartLoaders } from '../elements/shared/parts.js';
import { offered, shipLocale } from '../elements/text/translate.js';
import { LAZY_TEXT } from '../locales/bundled/lazy.js';
import { PART_LOADERS } from './part-loaders.js';

/** Some browsers remember that a module failed, and never ask for it again. Their error names its address, so a retry varies that. */
function retrying<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let failures = 0;
  return (): Promise<Module> =>
    load().catch((error: unknown) => {
      const address = failures++ && /imported module: (http\S+\.js)$/.exec(String(error))?.[1];
      if (!address) throw error;
      return import(/* @vite-ignore */ /* webpackIgnore: true */ `${address}?try=${failures}`) as Promise<Module>;
    });
}

function textPart<Module, Value>(load: () => Promise<Module>, use: (module: Module) => Value): Part<Value> {
  const fetch = retrying(load);
  return new Part(() => fetch().then(use));
}

fetchPartsWith(
  Object.fromEntries(Object.entries(PART_LOADERS).map(([name, load]) => [name, retrying<object>(load)])) as PartLoaders,
);

for (const [tag, load] of Object.entries(LAZY_TEXT)) {
  const language = textPart(load, ({ firstText, loadLate }) => {
    shipLocale(tag, firstText);
    return textPart(loadLate, ({ lateText }) => {
      shipLocale(tag, lateText);
      return lateText;
    });
  });
  offered.set(tag, language);
}
