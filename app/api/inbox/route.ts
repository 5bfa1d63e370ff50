import { countInbox } from "@/lib/server/inbox/read";
import { respond } from "../respond";

export function GET(): Promise<Response> {
  return respond((user) => countInbox(user, {}));
}
