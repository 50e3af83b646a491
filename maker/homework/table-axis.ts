// Which rows, or which columns, of a table are drawn.
import {
  elementScroll,
  observeElementOffset,
  observeElementRect,
  Virtualizer,
  type VirtualizerOptions,
} from '@tanstack/virtual-core';
import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A row or a column, and the pixels before it that stand for those that are left out. */
export interface Drawn {
  readonly index: number;
  readonly gap: number;
}

type Options = Pick<VirtualizerOptions<Element, Element>, 'count' | 'estimateSize' | 'horizontal' | 'isRtl'>;

export class TableAxis implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #drawnWholeUpTo: number;
  readonly #virtualizer: Virtualizer<Element, Element>;
  #stop?: () => void;

  /** The host's first child scrolls. A short axis is drawn whole, so that the browser can search it. */
  constructor(host: ReactiveControllerHost & Element, drawnWholeUpTo: number) {
    this.#host = host;
    this.#drawnWholeUpTo = drawnWholeUpTo;
    this.#virtualizer = new Virtualizer(this.#optionsWith({ count: 0, estimateSize: () => 0 }));
    host.addController(this);
  }

  get isPartial(): boolean {
    return this.#virtualizer.options.enabled;
  }

  hostConnected(): void {
    this.#stop = this.#virtualizer._didMount();
  }

  hostUpdated(): void {
    this.#virtualizer._willUpdate();
  }

  hostDisconnected(): void {
    this.#stop?.();
  }

  /** Those in view, with the first, the last and `focused`, which must stay wherever the table is scrolled to. */
  drawn(options: Options, focused: number): Drawn[] {
    this.#virtualizer.setOptions(this.#optionsWith(options));
    if (!this.isPartial) return Array.from({ length: options.count }, (_, index) => ({ index, gap: 0 }));
    const inView = this.#virtualizer.getVirtualItems().map(({ index }) => index);
    let end = 0;
    return [...new Set([0, ...inView, focused, options.count - 1])]
      .sort((one, other) => one - other)
      .map((index) => {
        const place = this.#virtualizer.measurementsCache[index] ?? { start: end, end };
        const gap = place.start - end;
        end = place.end;
        return { index, gap };
      });
  }

  /** Follows the real sizes of elements that have a `data-index`. */
  measure(elements: Iterable<Element>): void {
    if (!this.isPartial) return;
    // Null lets go of the elements that have left the page.
    for (const element of [null, ...elements]) this.#virtualizer.measureElement(element);
  }

  #optionsWith(options: Options): VirtualizerOptions<Element, Element> {
    return {
      ...options,
      enabled: options.count > this.#drawnWholeUpTo,
      overscan: 3,
      getScrollElement: () => this.#host.firstElementChild,
      scrollToFn: elementScroll,
      observeElementRect,
      observeElementOffset,
      onChange: () => queueMicrotask(() => this.#host.requestUpdate()),
    };
  }
}
