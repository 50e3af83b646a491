/** Points each module and reference at the built file, which is the one that ships. */
const builtPaths = {
  name: 'built-paths',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const text = JSON.stringify(manifest.modules).replace(/"\/?src\/([^"]+)\.[tj]s"/g, '"dist/$1.js"');
    manifest.modules = JSON.parse(text);
    for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
      declaration.members &&= declaration.members.filter(
        ({ name, privacy }) => !privacy && !name.startsWith('#') && name !== 'styles',
      );
    }
  },
};

export default {
  globs: ['src/elements/**/*-element.ts', 'src/elements/**/*-attributes.ts', 'src/elements/shared/panel.ts'],
  litelement: true,
  packagejson: false,
  plugins: [builtPaths],
};
