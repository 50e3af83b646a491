import { contains, topLevel } from './top-level.js';

/** What a name cannot be part of if its function is to be an arrow, which has no prototype. */
const CONSTRUCTING = /^(New|Member|Binary|Class)/;

/** Writes top-level functions as arrows, which are shorter. An arrow is not hoisted, so each goes before the first statement that can reach it. */
export function toArrowFunctions(code, format) {
  const { statements, variables, scopeOf, parentOf } = topLevel(code, format);
  const functions = variables.filter(({ defs }) => statements.includes(defs[0].node) && defs[0].type === 'FunctionName');

  function textOf(node) {
    const text = code.slice(node.start, node.end);
    const variable = functions.find(({ defs }) => defs[0].node === node);
    if (!variable || node.generator || /\b(this|new\.target)\b/.test(text)) return text;
    if (scopeOf(node).set.get('arguments').references.length) return text;
    if (variable.references.some((use) => use.isWrite() || CONSTRUCTING.test(parentOf(use.identifier).type))) return text;
    const parameters = code.slice(node.id.end, node.body.start).trim();
    return `const ${variable.name} = ${node.async ? 'async' : ''}${parameters} => ${code.slice(node.body.start, node.end)};`;
  }

  const seen = new Set();
  function write(statement) {
    if (seen.has(statement)) return '';
    seen.add(statement);
    const needed = functions.filter(({ references }) => references.some(({ identifier }) => contains(statement, identifier)));
    return `${needed.map(({ defs }) => write(defs[0].node)).join('')}${textOf(statement).replace(/;?$/, ';')}\n`;
  }

  if (!statements.length) return code;
  return code.slice(0, statements[0].start) + statements.map(write).join('') + code.slice(statements.at(-1).end);
}
