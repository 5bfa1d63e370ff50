// Loaded into the server under test. Seeding writes to its database from another process, and on a busy machine
// holds the lock for longer than the server would wait.
let hall;

Object.defineProperty(globalThis, "tamerhall", {
  get: () => hall,
  set(opened) {
    hall = opened;
    opened?.db.$client.pragma("busy_timeout = 30000");
  },
});
