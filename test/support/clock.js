import FakeTimers from '/fake-timers.js';

/** Runs `action` with time under its control. Frames and the test runner's own timers stay real. */
export async function withFakeClock(action) {
  const clock = FakeTimers.install({
    now: Date.now(),
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
    shouldClearNativeTimers: true,
  });
  try {
    return await action(clock);
  } finally {
    clock.uninstall();
  }
}
