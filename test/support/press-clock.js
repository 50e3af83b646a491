// Lets the element tests move the time that a press carries, so that none of them waits out a double press.
let skippedMs = 0;
const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
Object.defineProperty(UIEvent.prototype, 'timeStamp', {
  get() {
    return get.call(this) + skippedMs;
  },
});

/** Makes the next press come too late to be the second half of a double one. */
export function pause() {
  skippedMs += 1000;
}
