// The stored form of an edit history.

/** The past of one field, one item or one order. */
export interface Stamp {
  /** A version vector: how often each writer has changed it. */
  readonly edits: Readonly<Record<string, number>>;
  /** Hashes of the values that it has had, ending with the present one. They date a link, which has no history. */
  readonly values: readonly number[];
}

/** By path: `/FIELD`, `GROUP` for its order, `GROUP/ID` and `GROUP/ID/FIELD`. What was never changed has none. */
export type Stamps = Readonly<Record<string, Stamp>>;

export interface History {
  /** The name under which this device edits. It stays out of backups, so no other device has it. */
  readonly writer?: string;
  readonly stamps: Stamps;
  /** The new key of each row that had to give its own to another word, under `KEY/HASH` of its text. */
  readonly movedKeys?: Readonly<Record<string, number>>;
}
