/** Pages get their Content Security Policy, with its nonce, in proxy.ts. */
const HEADERS = {
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  "Referrer-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
};

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  allowedDevOrigins: ["127.0.0.1"],
  agentRules: false,
  // `npm test` checks types; doing it again would only slow the first start.
  typescript: { ignoreBuildErrors: true },
  // Sends the title with the page. Streamed after it, the title is gone for a moment at each live refresh.
  htmlLimitedBots: /.*/,
  serverExternalPackages: ["@dice-roller/rpg-dice-roller", "web-push", "@discordjs/rest", "@discordjs/ws"],
  experimental: {
    agentUpgrade: false,
    // Each page's code is loaded at its first visit, so that a small host holds only what its group uses.
    preloadEntriesOnStart: false,
    // Room for a portrait of 8 MB.
    serverActions: { bodySizeLimit: "9mb" },
    optimizePackageImports: ["radix-ui"],
  },
  // Each area is a page of the world now.
  redirects: async () => [
    { source: "/c/:campaignId/g/areas", destination: "/c/:campaignId/world", permanent: false },
  ],
  headers: async () => [
    { source: "/:path*", headers: Object.entries(HEADERS).map(([key, value]) => ({ key, value })) },
    {
      source: "/api/:path*",
      headers: [
        { key: "Content-Security-Policy", value: "default-src 'none'; style-src 'unsafe-inline'; sandbox" },
      ],
    },
  ],
};

export default config;
