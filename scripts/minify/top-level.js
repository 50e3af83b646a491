import { parse } from 'acorn';
import { analyze } from 'eslint-scope';

function findParents(node, parents = new Map()) {
  for (const child of Object.values(node).flat()) if (child?.type) findParents(child, parents.set(child, node));
  return parents;
}

/** The outermost scope of a Rollup chunk, which is a module or the function around a classic script. */
export function topLevel(code, format) {
  const options = { ecmaVersion: 2022, sourceType: format === 'es' ? 'module' : 'script' };
  const tree = parse(code, { ...options, ranges: true });
  const scopes = analyze(tree, options);
  const scope = scopes.globalScope.childScopes[0];
  const parents = findParents(tree);
  return {
    scope,
    statements: scope.block.body.body ?? scope.block.body,
    variables: scope.variables.filter(({ defs }) => defs.length),
    scopeOf: (node) => scopes.acquire(node, true),
    parentOf: (node) => parents.get(node),
  };
}

export const contains = (outer, inner) => outer.start <= inner.start && inner.end <= outer.end;
