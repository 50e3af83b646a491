import { minify as oxc } from 'oxc-minify';

/** A Rollup plugin to run after Terser. Oxc gives each class the same few private names, which gzips better. */
export const minifyAgain = {
  name: 'minify-again',
  async renderChunk(source, { fileName }, { format }) {
    const { code, errors } = await oxc(fileName, source, { module: format === 'es', compress: { target: 'es2022' } });
    if (errors.length) this.error(errors[0].message);
    return code;
  },
};
