import { liveStream } from "@/lib/server/relay/streams/stream";
import { respond } from "../respond";

export function GET(): Promise<Response> {
  return respond((user) => user, liveStream);
}
