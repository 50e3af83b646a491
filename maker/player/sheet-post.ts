import type { SendStatus } from '../homework/send.js';
import type { Desk } from './desk.js';

export type Delivery = 'pupilSheetSending' | 'pupilSheetSaved' | 'pupilSheetWaiting' | 'pupilSheetRefused';

/** Sends a desk's hand-ins to the class sheet, each once a visit, until the sheet has taken them. */
export class SheetPost {
  readonly #desk: Desk;
  readonly #onChange: () => void;
  readonly #deliveries = new Map<string, Delivery>();

  constructor(desk: Desk, onChange: () => void) {
    this.#desk = desk;
    this.#onChange = onChange;
  }

  /** `undefined` where the game has no sheet. */
  deliveryOf(id: string): Delivery | undefined {
    return this.#desk.record.sent.includes(id) ? 'pupilSheetSaved' : this.#deliveries.get(id);
  }

  sendNew(): void {
    const { game, record } = this.#desk;
    if (!game.sheet) return;
    for (const handIn of record.handIns.filter(({ id }) => !this.deliveryOf(id))) {
      const tell = (delivery: Delivery): void => {
        this.#deliveries.set(handIn.id, delivery);
        this.#onChange();
      };
      tell('pupilSheetSending');
      const onStatus = (status: SendStatus): void => {
        if (status === 'saved') this.#desk.markSent(handIn.id);
        else tell(status === 'waiting' ? 'pupilSheetWaiting' : 'pupilSheetRefused');
      };
      import('../homework/send.js').then(
        ({ sendHandIn }) => sendHandIn(game, handIn, onStatus),
        () => onStatus('waiting'),
      );
    }
  }
}
