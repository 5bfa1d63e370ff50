import { respond, type Params } from "@/app/api/respond";
import { readPosts } from "@/lib/server/verbs/journal/story";

export async function GET(request: Request, { params }: Params<"sceneId">): Promise<Response> {
  const input = { ...Object.fromEntries(new URL(request.url).searchParams), ...(await params) };
  return respond((user) => readPosts(user, input));
}
