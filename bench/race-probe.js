// Loaded into a server that the race's benchmark starts, to tell it the memory and processor time in use.
process.on('message', (question) => {
  if (question === 'memory') {
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    process.send(heapUsed + external);
  } else {
    const { user, system } = process.cpuUsage();
    process.send((user + system) / 1000);
  }
});
process.on('disconnect', () => process.exit());
