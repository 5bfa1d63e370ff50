import type { BotRequest } from "../../../core/outside";

/** A message as it should be now. */
export interface Wanted {
  body: object;
  picture?: {
    /** Differs whenever the picture would. */
    shows: unknown;
    description: string;
    draw(): Promise<Buffer>;
  };
}

const NO_PINGS = { parse: [] };
const FILE = "board.png";

export async function contentOf({ body, picture }: Wanted): Promise<Pick<BotRequest, "body" | "file">> {
  if (!picture) return { body: { ...body, allowed_mentions: NO_PINGS } };
  const attachments = [{ id: "0", filename: FILE, description: picture.description }];
  return {
    body: { ...body, attachments, allowed_mentions: NO_PINGS },
    file: { name: FILE, data: await picture.draw() },
  };
}
