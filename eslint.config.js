import { readdirSync } from "node:fs";
import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypescript from "eslint-config-next/typescript";

const foldersIn = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
const GAMES = foldersIn("components/games");

const ban = (message, ...group) => ({ group, message });
const DB = ban("Only lib/server touches the database.", "@/db", "@/db/*", "drizzle-orm", "better-sqlite3");
const APP = ban("Imports run from app downwards.", "@/app/*", "!@/app/actions");
const UI = ban("The server and the rules know no screens.", "@/components/*", "@/app/*", "react");
const IO = ban("Rules are pure.", "@/lib/server/*", "node:*", "next", "next/*");
const SERVER = {
  ...ban("Components reach the server through actions.", "@/lib/server/*"),
  allowTypeImports: true,
};
const games = (except) =>
  ban(
    "Shared code names no game, and no game imports another.",
    ...GAMES.filter((game) => game !== except).flatMap((game) => [
      `@/lib/rules/${game}`,
      `@/components/games/${game}`,
      `../${game}`,
    ]),
  );
const layer = (files, ...patterns) => ({
  files,
  rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] },
});

/** From the top down. A floor may import those below it. */
const FLOORS = ["host", "verbs", "relay", "engine", "store", "core"];
const floorZones = FLOORS.slice(1).map((floor, index) => ({
  target: `lib/server/${floor}`,
  from: FLOORS.slice(0, index + 1).map((above) => `lib/server/${above}`),
  message: `Imports go down only: ${FLOORS.join(", ")}.`,
}));
const RELAYED = {
  target: ["lib/server/host", "lib/server/verbs", "app"],
  from: "lib/server/core/transact.ts",
  message: "Use makeChange, which also relays what happened.",
};
const UNTOLD = {
  target: "lib/server/verbs",
  from: ["lib/server/relay/streams", "lib/server/relay/outside/enqueue.ts", "lib/server/relay/inbox.ts"],
  message: "Say what happened, and let the relay tell people.",
};

const REACT_RULES = nextVitals.flatMap(({ rules = {} }) =>
  Object.keys(rules).filter((name) => /^react/.test(name)),
);

const config = [
  { ignores: [".next", "data", "test-results", "next-env.d.ts", "tests/server/api-client/generated.d.ts"] },
  ...nextVitals,
  ...nextTypescript,
  {
    rules: {
      "@typescript-eslint/no-explicit-any": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Portraits are already resized, and sit behind a sign-in that the image optimiser can't pass.
      "@next/next/no-img-element": "off",
    },
  },
  // There is no React in these, and looking for it takes most of the linter's time.
  {
    files: ["{bin,db,lib,tests}/**/*.{js,ts}"],
    ignores: ["tests/games/**"],
    rules: Object.fromEntries(REACT_RULES.map((name) => [name, "off"])),
  },
  {
    files: ["{app,bin,components,db,lib}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "import/no-restricted-paths": ["error", { zones: [...floorZones, RELAYED, UNTOLD] }],
    },
  },
  layer(["app/**"], DB, games()),
  layer(["components/**"], DB, APP, SERVER, games()),
  layer(["lib/server/**"], UI, games()),
  layer(["lib/rules/**"], DB, UI, IO, games()),
  ...GAMES.flatMap((game) => [
    layer([`lib/rules/${game}/**`], DB, UI, IO, games(game)),
    layer([`components/games/${game}/**`], DB, APP, SERVER, games(game)),
  ]),
  layer(["lib/rules/registry.ts", "components/games/registry.ts"], DB),
  {
    files: ["lib/rules/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Roll world.dice." },
        { object: "Date", property: "now", message: "Read world.now." },
      ],
    },
  },
];

export default config;
