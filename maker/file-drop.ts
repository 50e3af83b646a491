import type { ReactiveController, ReactiveControllerHost } from 'lit';

const EVENTS = ['dragover', 'dragleave', 'drop'] as const;

/** Takes a file that is dropped anywhere in `area`, unless something further in took it. The browser would leave the page for it. */
export class FileDrop implements ReactiveController {
  isOver = false;
  readonly #host: ReactiveControllerHost;
  readonly #area: HTMLElement;
  readonly #take: (file: File) => void;

  constructor(host: ReactiveControllerHost, area: HTMLElement, take: (file: File) => void) {
    this.#host = host;
    this.#area = area;
    this.#take = take;
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of EVENTS) this.#area.addEventListener(type, this.#onDrag);
  }

  hostDisconnected(): void {
    for (const type of EVENTS) this.#area.removeEventListener(type, this.#onDrag);
  }

  readonly #onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    const file = event.dataTransfer.files[0];
    if (event.type === 'drop' && file && !event.defaultPrevented) this.#take(file);
    event.preventDefault();
    this.isOver = event.type === 'dragover';
    this.#host.requestUpdate();
  };
}
