// Loaded into each server, ours and the peer alike, to tell what it has used so far.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpu: (user + system) / 1000, memory: process.memoryUsage.rss() / 1e6 });
});
