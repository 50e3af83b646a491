import { resolve } from 'node:path';

/** Modules that look alike, in the order that measured smallest. None has a side effect that depends on when it runs. */
const GROUPS = [
  /dist\/locales\/bundled\//,
  /dist\/.*\/(alphabets|syllabic|names|typing-layouts|starter-words)\.js$/,
  /node_modules\/fflate\//,
  /dist\/locales\/en\/(?!index)/,
  /dist\/core\/words\/readers\/(column-names|bullets|separators)/,
  /dist\/core\/words\/readers\//,
  /node_modules/,
  /dist\/elements\/health\/(drawing|scenes)\//,
  /dist\/elements\/shared\/(press|focus|typing)/,
  /\.styles\.js$/,
  /dist\/elements\/extras\//,
  /dist\/elements\/text\//,
  /dist\/core\//,
  /dist\/elements\/memory\//,
];

const ENTRY = '\0grouped';

/** A Rollup plugin that puts similar modules side by side. Gzip finds repeats only within 32 kB, so this saves about 2%. */
export function groupModules() {
  let entry;
  return {
    name: 'group-modules',
    resolveId(source, importer, { isEntry }) {
      if (!isEntry) return null;
      entry = { id: resolve(source) };
      return ENTRY;
    },
    async load(id) {
      if (id !== ENTRY) return null;
      const seen = new Set();
      const ids = [];
      const visit = async (module) => {
        if (seen.has(module.id)) return;
        seen.add(module.id);
        const { importedIdResolutions } = await this.load({ ...module, resolveDependencies: true });
        for (const imported of importedIdResolutions) await visit(imported);
        ids.push(module.id);
      };
      await visit(entry);
      const first = GROUPS.flatMap((group) => ids.filter((id) => group.test(id.replaceAll('\\', '/'))));
      return `${first.map((id) => `import ${JSON.stringify(id)};`).join('')}export * from ${JSON.stringify(entry.id)};`;
    },
  };
}
