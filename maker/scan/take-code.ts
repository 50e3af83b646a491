import { findHandIns } from '../homework/hand-in.js';
import type { Library } from '../library/store.js';

/** What became of one QR code. */
export interface Scanned {
  readonly outcome: 'scanAdded' | 'scanRepeated' | 'scanElsewhere' | 'scanNotKept' | 'scanNotHandIn';
  readonly name: string;
}

/** Keeps a code's hand-in, whichever assignment it is for, as pasting does. */
export async function takeCode(text: string, gameId: string, library: Pick<Library, 'addHandIns'>): Promise<Scanned> {
  const [handIn] = findHandIns(text).handIns;
  if (!handIn) return { outcome: 'scanNotHandIn', name: '' };
  const { name } = handIn;
  try {
    const isNew = (await library.addHandIns([handIn])) > 0;
    if (handIn.gameId !== gameId) return { outcome: 'scanElsewhere', name };
    return { outcome: isNew ? 'scanAdded' : 'scanRepeated', name };
  } catch {
    return { outcome: 'scanNotKept', name };
  }
}
