import { leaveForDiscord } from "@/lib/server/host/discord-sign-in";

export const GET = (request: Request): Promise<Response> => leaveForDiscord(request);
