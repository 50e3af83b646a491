// What the page and the Apps Script say to each other: one JSON object each way.
import type { GuestName } from '../guests.js';
import type { ScoreErrorCode } from '../score-error.js';
import type { Result, TableKind } from '../types.js';
import type { Homework } from './homework.js';

export const PROTOCOL_VERSION = 1;
/** Each reply says which script gave it. The first script says nothing, and does not know `nameGuests`. */
export const SCRIPT_REVISION = 4;
/** The first revision that knows `handIn`. */
export const HOMEWORK_REVISION = 3;
/** Results, names or hand-ins in one request. */
export const MAX_BATCH = 20;

/** `'failed'` is for good: sending the result again would not help. */
export type Settlement = 'saved' | 'failed';

/** Sent with `version` and `classCode`. Each is safe to repeat. */
export type SheetRequest =
  | { readonly action: 'signUp'; readonly id: string; readonly name: string; readonly email: string }
  | { readonly action: 'signIn'; readonly email: string; readonly code?: string }
  | { readonly action: 'add'; readonly results: readonly Result[] }
  | { readonly action: 'nameGuests'; readonly names: readonly GuestName[] }
  | { readonly action: 'handIn'; readonly homework: readonly Homework[] }
  | { readonly action: 'table'; readonly kind: TableKind; readonly length: number }
  | { readonly action: 'rounds'; readonly playerId: string };

/** Sent with `revision`. Older pages do not know `sheet-not-set-up`, so it travels as `unavailable` with `notSetUp`. */
export type SheetReply =
  | { readonly ok: true; readonly value: unknown }
  | { readonly ok: false; readonly code: ScoreErrorCode; readonly message: string; readonly notSetUp?: true };
