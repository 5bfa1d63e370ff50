import { createRequire } from "node:module";
import { spellOut } from "@/lib/rules/core/choice";
import { seededDice } from "@/lib/rules/core/dice";
import { runCommand, runStart } from "@/lib/rules/core/run";
import { bareWorld } from "@/lib/rules/core/world";
import { randomLineUp } from "@/lib/rules/play/line-up";
import { findGame } from "@/lib/rules/registry";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");

const voltage = findGame("voltage");
const { battle } = voltage;
const dice = seededDice(1);
const world = bareWorld(dice, {});
const viewerOf = (state, player) => ({
  seats: state.seats[player] ? [state.seats[player].id] : [],
  gm: !state.seats[player],
});

// The state is kept as text, which spares boardgame.io from tracking and freezing each part of it.
const game = {
  name: "voltage",
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup() {
    const { setup, sheets, options } = randomLineUp(voltage, dice);
    return {
      text: JSON.stringify(runStart(battle, setup, bareWorld(dice, options, sheets)).state),
      lines: [],
    };
  },
  moves: {
    act: {
      client: false,
      move({ G, playerID }, command) {
        const before = JSON.parse(G.text);
        const { state, events } = runCommand(battle, before, viewerOf(before, playerID), command, world);
        return {
          text: JSON.stringify(state),
          lines: JSON.parse(JSON.stringify(events.map((event) => battle.describe(event)))),
        };
      },
    },
  },
  playerView({ G, playerID }) {
    const state = JSON.parse(G.text);
    const view = battle.view(state, viewerOf(state, playerID), world);
    return { view, offers: battle.choices(view).map(spellOut), lines: G.lines };
  },
};

const { app, db } = Server({ games: [game], origins: [] });
await db.connect();
// Its own `run` would listen on every interface.
const server = app.listen(0, "127.0.0.1", () => process.send(server.address().port));
