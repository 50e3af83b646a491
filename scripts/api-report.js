// Compares the built package's public face with api-report.md, or rewrites that file with --write.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { keepInStep, manifestTags } from './generated.js';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.entries(exports).filter(([name, target]) => target.types && !name.includes('*'));
const program = ts.createProgram(
  entries.map(([, target]) => target.types),
  { module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });
const declarations = new Map();
const exported = new Set();

/** Notes a declaration and each of ours that it mentions, since those are public in effect. */
function collect(symbol) {
  const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  for (const node of target?.declarations ?? []) {
    const file = node.getSourceFile();
    const isTopLevel = node.parent === file || ts.isVariableDeclaration(node);
    if (!isTopLevel || declarations.has(node) || !resolve(file.fileName).startsWith(resolve('dist'))) continue;
    const text = printer.printNode(ts.EmitHint.Unspecified, node, file).replace(/^(export )?(declare )?| +#private;\n/g, '');
    declarations.set(node, {
      name: target.name,
      text,
      isType: ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node),
    });
    const visit = (child) =>
      ts.isIdentifier(child) ? collect(checker.getSymbolAtLocation(child)) : ts.forEachChild(child, visit);
    ts.forEachChild(node, visit);
  }
}

const names = (items = []) =>
  items
    .map(({ name }) => `\`${name || '(default)'}\``)
    .sort()
    .join(', ');

const entryLines = Object.entries(exports).map(([name, target]) => {
  if (!entries.some(([entry]) => entry === name)) return `- \`${name}\``;
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(target.types)));
  symbols.forEach(collect);
  for (const { name } of symbols) exported.add(name);
  return `- \`${name}\`: ${names(symbols)}`;
});

const tagSections = manifestTags()
  .sort((one, other) => one.tagName.localeCompare(other.tagName))
  .map((element) => {
    const kinds = ['attributes', 'events', 'slots', 'cssParts', 'cssProperties'].filter((kind) => element[kind]?.length);
    return `## \`<${element.tagName}>\`\n\n${kinds.map((kind) => `- ${kind}: ${names(element[kind])}`).join('\n')}`;
  });

const types = [...declarations.values()].sort((one, other) => one.name.localeCompare(other.name, 'en')).map(({ text }) => text);
const report = [
  '# Public API\n\nWritten by `npm run api`. A line that goes or changes here may break a user.',
  `## Entries\n\n${entryLines.join('\n')}`,
  ...tagSections,
  `## Types\n\n\`\`\`ts\n${types.join('\n\n')}\n\`\`\`\n`,
].join('\n\n');

keepInStep('api-report.md', report);

/** Steps inside the definition of `HangmanProps`, which no user has to name. */
const STEPS = ['InputName', 'Inputs'];
const hidden = [...declarations.values()].filter(({ name, isType }) => isType && !exported.has(name) && !STEPS.includes(name));
if (hidden.length) throw new Error(`A public signature names these types, but no entry exports them: ${names(hidden)}`);
