import type { ReactiveController, ReactiveControllerHost } from 'lit';

const EVENTS = ['dragover', 'dragleave', 'drop'] as const;

/** Takes a file that is dropped anywhere, since a drop beside the field would leave the page. */
export class FileDrop implements ReactiveController {
  isOver = false;
  readonly #host: ReactiveControllerHost;
  readonly #take: (file: File) => void;

  constructor(host: ReactiveControllerHost, take: (file: File) => void) {
    this.#host = host;
    this.#take = take;
    host.addController(this);
  }

  // On the body, to come before the page's own listener, which takes what is left.
  hostConnected(): void {
    for (const type of EVENTS) document.body.addEventListener(type, this.#onDrag);
  }

  hostDisconnected(): void {
    for (const type of EVENTS) document.body.removeEventListener(type, this.#onDrag);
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
