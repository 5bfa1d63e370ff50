import createClient from "openapi-fetch";
import type { paths } from "./generated";

/** Takes the first plain choice in the first battle that waits. The test compiles this strictly. */
export async function takeTurn(token: string, fetch: (request: Request) => Promise<Response>) {
  const headers = { Authorization: `Bearer ${token}` };
  const api = createClient<paths>({ baseUrl: "http://localhost/api/v1", headers, fetch });
  const inbox = await api.GET("/inbox");
  const task = inbox.data?.tasks.find(({ kind }) => kind === "turn");
  if (!task) throw new Error(inbox.error?.code ?? "Nothing waits.");
  const params = { path: { procedureId: task.key } };
  const before = await api.GET("/procedures/{procedureId}", { params });
  const offer = before.data?.offers.find((each) => each.decision && !each.disabled && !each.fields.length);
  if (!before.data || !offer) throw new Error(before.error?.code ?? "No plain choice.");
  const body = { command: offer.command, decision: offer.decision, epoch: before.data.epoch };
  const sent = await api.POST("/procedures/{procedureId}/commands", { params, body });
  if (sent.error) throw new Error(sent.error.refused);
  const steps: number = sent.data.step - before.data.step;
  return steps;
}
