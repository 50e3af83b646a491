// Gives the press guard a clock that the element tests can move, so that none of them waits out a double press.
import { guardPresses } from '../../src/elements/shared/press-guard.ts';

let skippedMs = 0;
guardPresses((event) => event.timeStamp + skippedMs);

/** Makes the next press come too late to be the second half of a double one. */
export function pause() {
  skippedMs += 1000;
}
