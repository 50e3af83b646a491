// Turns `later(name)` and that name's static import into a dynamic import. The source then needs no second table for the lazy build.
import { basename, dirname } from 'node:path';

export function withDynamicParts(code) {
  let result = code;
  for (const [call, name] of code.matchAll(/(?<!function )\blater\((\w+)\)/g)) {
    const [statement, path] = new RegExp(`import \\{ ${name} \\} from (['"].+?['"]);`).exec(code) ?? [];
    if (!statement) throw new Error(`${call} needs ${name} to be the only name of its import.`);
    const fetch = `(query) => import(${path}).then((part) => part.${name})`;
    result = result.replace(statement, '').replace(call, `later(undefined, ${fetch})`);
  }
  return result;
}

/** The plain import stays, for a bundler to follow. Only a retry that fails too goes to the address with `query`. */
function withRetry(plain, path) {
  return `${plain}.catch((error) => (query ? import([${path}, query].join('')) : Promise.reject(error)))`;
}

export const lazyParts = {
  name: 'lazy-parts',
  transform: (code) => ({ code: withDynamicParts(code), map: null }),
  renderChunk: (code) => code.replace(/import\(('.+?')\)/g, withRetry),
};

/** With a hash, so that a cached file of another release is never mixed in. A language's file is named after its folder. */
export function chunkName({ name, facadeModuleId }) {
  return `${name === 'game-only' ? basename(dirname(facadeModuleId)) : name}-[hash:6].js`;
}
