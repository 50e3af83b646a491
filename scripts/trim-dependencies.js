/** By file, the expressions that lead only to what this package never asks of a dependency. */
const UNUSED = {
  // Rows of text are read and written, but never objects or dates.
  'd3-dsv/dist/d3-dsv.mjs': [/(?<=\b(parse|format|formatBody): )\w+/g, /value instanceof Date/g, /(?<=const fixtz = ).*(?=;)/g],
  // Every option but those that core/words/documents/xml.ts sets.
  'txml/dist/txml.mjs': [
    /\b\w\.(keepComments|keepWhitespaces|skipXmlDeclaration|attrValue|parseNode|simplify|setPos|filter)\b(?!\()/g,
  ],
  // A damaged zip is reported in the package's own words.
  'fflate/esm/browser.js': [/ec\[ind\]/g, /td\.decode\(et, \{ stream: true \}\)/g],
  // The decoder is only ever given a Uint8Array.
  '@exodus/bytes/fallback/encoding.api.js': [/(?<=if \()(ArrayBuffer\.isView|isAnyArrayBuffer)\(x\)/g],
  // Hooks for the polyfills of browsers that the game does not run in, and for rendering on a server.
  'lit-html/lit-html.js': [/\w+\.litHtmlPolyfillSupport/g],
  'lit-element/lit-element.js': [/\w+\.litElement(Polyfill|Hydrate)Support/g],
  '@lit/reactive-element/reactive-element.js': [/\w+\.reactiveElementPolyfillSupport/g],
  // The test for standard decorators. TypeScript is set to write its older ones.
  '@lit/reactive-element/decorators/property.js': [/"object"==typeof \w/g],
};

/** A Rollup plugin that writes `undefined` for each of those, so that the code behind them is dropped. */
export const trimDependencies = {
  name: 'trim-dependencies',
  transform(source, id) {
    let code = source;
    for (const pattern of UNUSED[id.replaceAll('\\', '/').split('node_modules/').at(-1)] ?? []) {
      if (!code.match(pattern)) this.error(`${pattern} is no longer there. Update scripts/trim-dependencies.js.`);
      code = code.replace(pattern, 'undefined');
    }
    return code;
  },
};
