import { WebSocketServer } from "ws";

const [DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK] = [0, 1, 2, 6, 9, 10, 11];

/** Discord's gateway: one session at a time, which keeps what it sent so that a resumed socket gets what it missed. */
export function mockGateway(server, mock) {
  const sockets = new WebSocketServer({ server });
  const gateway = { identifies: 0, resumes: 0, opened: 0, refusing: false };
  let [session, live] = [null, null];

  function dispatch(t, d) {
    const event = JSON.stringify({ op: DISPATCH, t, d, s: session.events.length + 1 });
    session.events.push(event);
    live?.send(event);
  }

  sockets.on("connection", (socket) => {
    gateway.opened += 1;
    if (gateway.refusing) return socket.terminate();
    const send = (op, d) => socket.send(JSON.stringify({ op, d }));
    socket.on("close", (code) => {
      if (live !== socket) return;
      live = null;
      if (code === 1000) session = null;
    });
    socket.on("message", (text) => {
      const { op, d } = JSON.parse(text);
      if (op === HEARTBEAT) return send(ACK);
      if (d.token !== mock.token) return socket.close(4004);
      if (op === IDENTIFY) {
        if (d.intents !== 0) mock.faults.push("The bot asked for intents");
        [session, live] = [{ id: `session-${++gateway.identifies}`, events: [] }, socket];
        dispatch("READY", {
          session_id: session.id,
          resume_gateway_url: mock.socketUrl,
          application: { id: mock.applicationId },
        });
      } else if (op === RESUME && d.session_id === session?.id) {
        gateway.resumes += 1;
        live = socket;
        for (const event of session.events.slice(d.seq)) socket.send(event);
        dispatch("RESUMED", {});
      } else send(INVALID_SESSION, false);
    });
    send(HELLO, { heartbeat_interval: 41_250 });
  });

  return Object.assign(gateway, {
    dispatch,
    isOpen: () => live !== null,
    /** As a network does, or with one of Discord's codes. */
    drop(code) {
      const socket = live;
      live = null;
      if (code) socket.close(code);
      else socket.terminate();
    },
    close: () => sockets.clients.forEach((socket) => socket.terminate()),
  });
}
