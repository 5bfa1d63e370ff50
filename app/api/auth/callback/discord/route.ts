import { returnFromDiscord } from "@/lib/server/host/discord-sign-in";

export const GET = (request: Request): Promise<Response> => returnFromDiscord(request);
