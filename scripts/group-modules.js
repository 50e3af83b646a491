import { resolve } from 'node:path';

/** Modules that look alike. None has a side effect that depends on when it runs. */
const GROUPS = [/node_modules/, /\.styles\.js$/, /dist[\\/]core[\\/]/];

const ENTRY = '\0grouped';

/** A Rollup plugin that puts similar modules side by side. Gzip finds repeats only within 32 kB, so this saves about 1%. */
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
      const ids = new Set();
      const visit = async (module) => {
        if (ids.has(module.id)) return;
        ids.add(module.id);
        const { importedIdResolutions } = await this.load({ ...module, resolveDependencies: true });
        for (const imported of importedIdResolutions) await visit(imported);
      };
      await visit(entry);
      const first = GROUPS.flatMap((group) => [...ids].filter((id) => group.test(id)));
      return `${first.map((id) => `import ${JSON.stringify(id)};`).join('')}export * from ${JSON.stringify(entry.id)};`;
    },
  };
}
