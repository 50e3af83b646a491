import type { ReactiveElement } from 'lit';

/** How far a long job has come, for all the elements that wait for it. */
export class SharedProgress {
  /** From 0 to 1. */
  share = 0;
  readonly waiting = new Set<ReactiveElement>();

  readonly show = (share: number): void => {
    this.share = share;
    for (const host of this.waiting) host.requestUpdate();
  };

  finish(): void {
    this.show(1);
    this.waiting.clear();
  }
}
