import { readFileSync, writeFileSync } from 'node:fs';
import { generateSW } from 'workbox-build';
import { licenceBanner } from './licence-banner.js';

/** Writes the worker that keeps a built site for offline use. Its addresses are relative, and it loads no other script. */
export async function writeServiceWorker(folder) {
  const swDest = `${folder}/service-worker.js`;
  const { warnings } = await generateSW({
    swDest,
    globDirectory: folder,
    globPatterns: ['**/*'],
    // The dictionary is large, so it is kept only once the arcade has asked for it.
    globIgnores: ['dictionary*'],
    runtimeCaching: [{ urlPattern: /\/dictionary\.csv$/, handler: 'StaleWhileRevalidate' }],
    // A link that was shared often gains a query.
    ignoreURLParametersMatching: [/./],
    // A new release serves the next page that is opened. One that is open keeps running as it is.
    skipWaiting: true,
    clientsClaim: true,
    cleanupOutdatedCaches: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
  if (warnings.length) throw new Error(warnings.join('\n'));
  writeFileSync(swDest, licenceBanner(['node_modules/workbox-core/']) + readFileSync(swDest, 'utf8'));
}
