// The pages that a user reads, for the tests of their links and samples.
import { readdirSync, readFileSync } from 'node:fs';
import { marked } from 'marked';

export const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const docs = readdirSync('docs').filter((name) => name.endsWith('.md'));
export const PAGES = ['README.md', 'CHANGELOG.md', 'examples/README.md', ...docs.map((name) => `docs/${name}`)];

export function tokensOf(markdown, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}
