import type { REST } from "@discordjs/rest";
import { WebSocketManager, WebSocketShardEvents, type SessionInfo } from "@discordjs/ws";
import { GatewayDispatchEvents, type APIInteraction } from "discord-api-types/v10";

/** Discord resets a token that starts 1,000 sessions in a day. This many are left unused. */
const SESSIONS_SPARED = 100;

interface Listener {
  /** Outlives the socket, so that the next one can resume and be sent what was missed. */
  session: { current: SessionInfo | null };
  onReady(): void;
  onInteraction(interaction: APIInteraction): void;
  /** Called once, unless it is closed from this end. */
  onLost(code?: number): void;
}

/**
 * One socket, or null if today's sessions are nearly used up. It gives the function that closes it. Left to itself
 * the library would connect again twice a second for ever, so the caller decides when to.
 */
export async function openSocket(
  token: string,
  rest: REST,
  listener: Listener,
): Promise<(() => void) | null> {
  const { session } = listener;
  let over = false;
  let greeted = false;
  const manager = new WebSocketManager({
    token,
    rest,
    intents: 0,
    shardCount: 1,
    // The library asks for this before each new socket. An answer that never comes keeps it from opening one.
    retrieveSessionInfo: () => (over ? new Promise(() => {}) : session.current),
    updateSessionInfo: (_shard, info) => void (session.current = info),
  });
  const { session_start_limit: limit } = await manager.fetchGatewayInformation();
  if (!session.current && limit.remaining <= SESSIONS_SPARED) return null;
  const lose = (code?: number): void => {
    if (over) return;
    over = true;
    listener.onLost(code);
  };
  const hangUp = (): void => void Promise.resolve(manager.destroy()).catch(() => {});
  manager.on(WebSocketShardEvents.Closed, lose);
  manager.on(WebSocketShardEvents.Error, () => {});
  manager.on(WebSocketShardEvents.Hello, () => {
    greeted = true;
    if (over) setImmediate(hangUp);
  });
  manager.on(WebSocketShardEvents.Dispatch, (payload) => {
    if (over) return;
    if (payload.t === GatewayDispatchEvents.Ready || payload.t === GatewayDispatchEvents.Resumed)
      listener.onReady();
    if (payload.t === GatewayDispatchEvents.InteractionCreate) listener.onInteraction(payload.d);
  });
  manager.connect().catch(() => lose());
  return () => {
    // A socket that is still opening would be left with nobody to hear its errors.
    if (greeted && !over) hangUp();
    over = true;
  };
}
