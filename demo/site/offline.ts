// Installs the service worker, tells it what this page uses, and looks for a new release whenever the player comes back to the page.
async function install(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('service-worker.js');
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });

  await serviceWorker.ready;
  // On a first visit these came before there was a worker to see them.
  const used = new Set([location.href.replace(/#.*/, '')]);
  const report = (): void => registration.active?.postMessage([...used]);
  new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries()) used.add(name);
    report();
  }).observe({ type: 'resource', buffered: true });
  serviceWorker.addEventListener('controllerchange', report);
  addEventListener('online', report);
}

// A page from a file, over plain HTTP or in a sandboxed frame can have no worker, and plays without one.
const tryToInstall = (): void => void install().catch(() => undefined);

if (document.readyState === 'complete') tryToInstall();
else addEventListener('load', tryToInstall);
