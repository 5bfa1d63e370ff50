/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  allowedDevOrigins: ["127.0.0.1"],
  agentRules: false,
  // `npm test` checks types; doing it again would only slow the first start.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ["@dice-roller/rpg-dice-roller", "web-push"],
  experimental: { agentUpgrade: false },
};

export default config;
