import { resolve } from 'node:path';

/** Modules that look alike, in the order that measured smallest. None has a side effect that depends on when it runs. */
const GROUPS = [
  /dist\/locales\/bundled\//,
  /dist\/.*\/(alphabets|syllabic|names|typing-layouts|starter-words)\.js$/,
  /dist\/locales\/en\/(?!index)/,
  /dist\/core\/words\/readers\//,
  /dist\/elements\/health\/(drawing|scenes)\//,
  /node_modules/,
  /\.styles\.js$/,
  /dist\/core\/game\//,
  /dist\/elements\/memory\//,
  /dist\/elements\/extras\//,
  /dist\/core\//,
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
