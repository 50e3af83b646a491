/** How long a long job works before it lets the page draw. */
const SLICE_MS = 30;

/** A long job, which yields the share of it that is done whenever it could be interrupted. */
export type Work = Iterator<number, void, undefined>;

export function finish(work: Work): void {
  while (!work.next().done);
}

/** Does a job in slices, and tells its progress between them. A short one is done before this returns. */
export async function finishInSlices(work: Work, onProgress?: (share: number) => void, signal?: AbortSignal): Promise<void> {
  let pauseAt = Date.now() + SLICE_MS;
  for (let step = work.next(); !step.done; step = work.next()) {
    if (Date.now() < pauseAt) continue;
    onProgress?.(step.value);
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    pauseAt = Date.now() + SLICE_MS;
  }
}
