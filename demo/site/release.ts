/** Once a new release is installed, moves to it the next time that the page is out of sight and `isSafe`. */
export function reloadUnseen(isSafe: () => boolean): void {
  if (!('serviceWorker' in navigator)) return;
  let hasWorker = !!navigator.serviceWorker.controller;
  let isStale = false;
  const reload = (): void => {
    if (isStale && document.hidden && isSafe()) location.reload();
  };
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The first worker holds the release that is on show.
    isStale = hasWorker;
    hasWorker = true;
    reload();
  });
  document.addEventListener('visibilitychange', reload);
}
