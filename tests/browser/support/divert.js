// Loaded into the server under test: whatever it sends out goes to the mock on loopback instead.
const real = globalThis.fetch;

globalThis.fetch = (input, init) => {
  const address = new URL(input.url ?? input);
  if (address.protocol !== "https:") return real(input, init);
  const diverted = process.env.MOCK_ORIGIN + address.pathname + address.search;
  return real(input.url ? new Request(diverted, input) : diverted, init);
};
