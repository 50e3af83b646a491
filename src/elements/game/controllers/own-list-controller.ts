import type { HangmanError } from '../../../core/errors.js';
import { checkSize, decode } from '../../../core/words/decode.js';
import { WordList } from '../../../core/words/word-list.js';
import { given, isOn } from '../../shared/attribute-values.js';
import { fire } from '../../shared/events.js';
import { asHangmanError } from '../../text/describe-error.js';
import type { GameAttributes } from '../game-attributes.js';

/** Takes a list from the player: picked, dropped or pasted. One that cannot be read leaves the round as it is. */
export class OwnListController {
  error?: HangmanError;
  readonly #host: GameAttributes;
  readonly #onList: (text: string) => void;
  #latest?: File | string;

  constructor(host: GameAttributes, onList: (text: string) => void) {
    this.#host = host;
    this.#onList = onList;
    const takeFile = (event: Event, data: DataTransfer | null): void => {
      if (!this.isOffered || !data?.types.includes('Files')) return;
      // On `dragover` this allows the drop; there are no files to read until then.
      event.preventDefault();
      if (event.type !== 'dragover') void this.take(data.files[0]);
    };
    host.addEventListener('dragover', (event) => takeFile(event, event.dataTransfer));
    host.addEventListener('drop', (event) => takeFile(event, event.dataTransfer));
    // Cells copied from a spreadsheet come with a picture of themselves, which is not the list.
    host.addEventListener('paste', (event) => takeFile(event, event.clipboardData?.getData('text') ? null : event.clipboardData));
  }

  get isOffered(): boolean {
    return isOn(this.#host.controls) && !isOn(this.#host.daily);
  }

  async take(input: File | string | undefined): Promise<void> {
    if (input === undefined) return;
    this.#latest = input;
    try {
      if (typeof input !== 'string') checkSize(input.size);
      const text = decode(typeof input === 'string' ? input : await input.arrayBuffer(), given(this.#host.encoding));
      if (input !== this.#latest) return;
      WordList.parse(text, { alphabet: given(this.#host.alphabet) });
      this.error = undefined;
      this.#onList(text);
    } catch (error) {
      fire(this.#host, 'hangman-error', { error: (this.error = asHangmanError(error)) });
    }
    this.#host.requestUpdate();
  }
}
