import { contains, topLevel } from './top-level.js';

/** A number or a string as short as this gzips better than a name for it. */
const SHORT = 16;

/** A longer function gzips better beside those that it was written with. */
const MAX_FUNCTION_LENGTH = 700;

/** These start a pattern from the beginning, wherever it last stopped. */
const RESTARTING = /^(replace|replaceAll|match)$/;

const valueOf = (variable) => variable.defs[0].node.init;
const usesOf = (variable) => variable.references.filter(({ init }) => !init);

/** Writes a top-level constant where it is used: a short value anywhere, and a longer value, a pattern or a function in its only use. */
export function inlineConstants(code, format) {
  const { scope, statements, variables, scopeOf, parentOf } = topLevel(code, format);

  function isWorthMoving(variable) {
    const [{ node, parent }] = variable.defs;
    if (!/^(const|let)$/.test(parent?.kind) || parent.declarations.length > 1 || !statements.includes(parent)) return false;
    if (!node.init || usesOf(variable).some((use) => use.isWrite())) return false;
    const uses = usesOf(variable).map(({ identifier }) => identifier);
    if (node.id.type !== 'Identifier' || uses.some((use) => parentOf(use).type === 'ExportSpecifier')) return false;
    const { type, regex, raw } = node.init;
    if (uses.length !== 1) return type === 'Literal' && !regex && raw.length <= SHORT;
    const { callee } = parentOf(uses[0]);
    if (regex?.flags.includes('g')) return RESTARTING.test(callee?.property?.name);
    if (type === 'Literal') return !regex?.flags.includes('y');
    if (type !== 'ArrowFunctionExpression' || node.end - node.start > MAX_FUNCTION_LENGTH) return false;
    return callee === uses[0] && !contains(node, uses[0]);
  }

  const candidates = new Set(variables.filter(isWorthMoving));

  /** Whether a name in the value, or in one that may be moved into it, means something else in the place of use. */
  function isShadowed(variable) {
    const local = new Set();
    for (let inner = usesOf(variable)[0]?.from ?? scope; inner !== scope; inner = inner.upper) {
      for (const name of inner.set.keys()) local.add(name);
    }
    const moved = new Set([variable]);
    for (const each of moved) {
      for (const { identifier, resolved } of scopeOf(valueOf(each))?.through ?? []) {
        if (local.has(identifier.name)) return true;
        if (candidates.has(resolved)) moved.add(resolved);
      }
    }
    return false;
  }

  const edits = [...candidates]
    .filter((variable) => !isShadowed(variable))
    .flatMap((variable) => [
      { node: variable.defs[0].parent, write: () => '' },
      ...usesOf(variable).map(({ identifier }) => ({
        node: identifier,
        write: () => `${parentOf(identifier).shorthand ? `${variable.name}: ` : ''}(${edited(valueOf(variable))})`,
      })),
    ])
    .sort((one, other) => one.node.start - other.node.start);

  function edited({ start, end }) {
    let text = '';
    for (const { node, write } of edits) {
      if (!contains({ start, end }, node)) continue;
      text += code.slice(start, node.start) + write();
      start = node.end;
    }
    return text + code.slice(start, end);
  }

  return edited({ start: 0, end: code.length });
}
