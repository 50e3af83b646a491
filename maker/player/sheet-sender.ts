import type { HandIn } from '../homework/hand-in.js';
import type { SendStatus } from '../homework/send.js';
import { tryOf } from '../homework/tries.js';
import type { PupilGame } from './pupil-game.js';

export type Delivery = 'pupilSheetSending' | 'pupilSheetSaved' | 'pupilSheetWaiting' | 'pupilSheetRefused';

/** A sheet has a row for each hand-in, so a try that went on must not bring its earlier words again. */
function withNewWordsOnly(handIn: HandIn, all: readonly HandIn[]): HandIn {
  const earlier = all.slice(0, all.indexOf(handIn)).filter((other) => tryOf(other) === tryOf(handIn));
  const keys = earlier.flatMap(({ results }) => results.map(({ key }) => key));
  return { ...handIn, results: handIn.results.filter(({ key }) => !keys.includes(key)) };
}

/** Sends the hand-ins of this device to the class sheet, each once a visit, until the sheet has taken them. */
export class SheetSender {
  readonly #pupilGame: PupilGame;
  readonly #onChange: () => void;
  readonly #deliveries = new Map<string, Delivery>();

  constructor(pupilGame: PupilGame, onChange: () => void) {
    this.#pupilGame = pupilGame;
    this.#onChange = onChange;
  }

  /** `undefined` where the game has no sheet. */
  deliveryOf(id: string): Delivery | undefined {
    return this.#pupilGame.record.sent.includes(id) ? 'pupilSheetSaved' : this.#deliveries.get(id);
  }

  sendNew(): void {
    const { game, record } = this.#pupilGame;
    if (!game.sheet) return;
    for (const handIn of record.handIns.filter(({ id }) => !this.deliveryOf(id))) {
      const tell = (delivery: Delivery): void => {
        this.#deliveries.set(handIn.id, delivery);
        this.#onChange();
      };
      tell('pupilSheetSending');
      const onStatus = (status: SendStatus): void => {
        if (status === 'saved') this.#pupilGame.mark('sent', handIn.id);
        else tell(status === 'waiting' ? 'pupilSheetWaiting' : 'pupilSheetRefused');
      };
      import('../homework/send.js').then(
        ({ sendHandIn }) => sendHandIn(game, withNewWordsOnly(handIn, record.handIns), onStatus),
        () => onStatus('waiting'),
      );
    }
  }
}
