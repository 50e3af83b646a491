import type { SendStatus } from '../homework/send.js';
import type { PupilGame } from './pupil-game.js';

export type Delivery = 'pupilSheetSending' | 'pupilSheetSaved' | 'pupilSheetWaiting' | 'pupilSheetRefused';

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
        if (status === 'saved') this.#pupilGame.markSent(handIn.id);
        else tell(status === 'waiting' ? 'pupilSheetWaiting' : 'pupilSheetRefused');
      };
      import('../homework/send.js').then(
        ({ sendHandIn }) => sendHandIn(game, handIn, onStatus),
        () => onStatus('waiting'),
      );
    }
  }
}
