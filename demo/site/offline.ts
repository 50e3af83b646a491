// Installs the service worker, and looks for a new release whenever the player comes back to the page.
async function install(): Promise<void> {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

// A page from a file, over plain HTTP or in a sandboxed frame can have no worker, and plays without one.
addEventListener('load', () => void install().catch(() => undefined));
