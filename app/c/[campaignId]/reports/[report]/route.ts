import { download, respond, type Params } from "@/app/api/respond";
import { readReport } from "@/lib/server/verbs/exports/report";

export async function GET(_request: Request, { params }: Params<"campaignId" | "report">): Promise<Response> {
  const input = await params;
  return respond(
    (user) => readReport(user, input),
    ({ name, csv }) => download(`${name}.csv`, "text/csv; charset=utf-8", csv),
  );
}
