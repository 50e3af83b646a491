// The time that a press carries in the element tests. It moves only when told to, so the speed of the machine changes nothing.
let now = 1000;
Object.defineProperty(UIEvent.prototype, 'timeStamp', { get: () => now });

/** Makes the next press come too late to be the second half of a double one. */
export function pause() {
  now += 1000;
}
