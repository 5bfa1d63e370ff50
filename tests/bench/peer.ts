import { fork } from "node:child_process";
import { once } from "node:events";
import { io } from "socket.io-client";
import { BATTLES, drive, newTable } from "./load";
import { built } from "./measure";

export async function measurePeer(load) {
  const server = fork(built("peer-server"), { env: { ...process.env, NODE_ENV: "production" } });
  const tables = [];
  try {
    const [port] = await once(server, "message");
    for (let index = 0; index < BATTLES; index++) {
      const table = Object.assign(newTable(), { id: `match${index}`, sockets: [] });
      tables.push(table);
      for (const player of [0, 1, 2]) {
        const socket = io(`http://127.0.0.1:${port}/voltage`, { transports: ["websocket"], forceNew: true });
        const hear = (state) => table.hear(player, { step: state._stateID, offers: state.G.offers });
        table.sockets.push(socket.on("update", (_, state) => hear(state)));
        socket.emit("sync", table.id, String(player), undefined, 3);
        hear((await once(socket, "sync"))[1].state);
      }
    }
    const send = (table, actor, command) => {
      const action = {
        type: "MAKE_MOVE",
        payload: { type: "act", args: [command], playerID: String(actor) },
      };
      table.sockets[actor].emit("update", action, table.viewers[actor].step, table.id, String(actor));
    };
    await drive(tables, send, { ...load, rate: 100, seconds: 10 });
    return await drive(tables, send, load);
  } finally {
    for (const socket of tables.flatMap((table) => table.sockets)) socket.close();
    server.kill();
  }
}
