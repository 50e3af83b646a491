import { tokenizer } from 'acorn';

/** Writes `let` for `const`, which is shorter and leaves gzip one keyword to learn. */
export function letEverywhere(code) {
  const tokens = [...tokenizer(code, { ecmaVersion: 2022, sourceType: 'module' })];
  const keywords = tokens.filter(({ type, end }) => type.keyword === 'const' && code[end] === ' ');
  return keywords.reduceRight((text, { start, end }) => `${text.slice(0, start)}let${text.slice(end)}`, code);
}
