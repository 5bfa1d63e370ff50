import * as z from "zod";
import type { Game } from "@/lib/rules/core/game";
import { REFUSAL_CODES } from "@/lib/rules/core/refusal";
import { proceduresOf } from "@/lib/rules/play/procedures";
import { GAMES } from "@/lib/rules/registry";
import answers from "./answers.json";
import { OPERATIONS, type Operation } from "./operations";

type Schema = z.core.JSONSchema.JSONSchema;

function jsonSchema(schema: z.ZodType): Schema {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return rest;
}

const json = (schema: object): object => ({ "application/json": { schema } });
const refused = (description: string): object => ({
  description,
  content: json({ $ref: "#/components/schemas/Refusal" }),
});
const RETRY_AFTER = {
  description: "Seconds after which the same request may succeed. Sent only where waiting can help",
  schema: { type: "integer" },
};
const REFUSALS = {
  400: { ...refused("Refused, and nothing was changed"), headers: { "Retry-After": RETRY_AFTER } },
  401: refused("No valid token"),
  404: refused("It doesn't exist, or isn't yours to see"),
  500: refused("A fault of the server, and nothing was changed"),
};
const REFUSAL = z.object({
  refused: z.string(),
  code: z.enum(REFUSAL_CODES),
  rule: z.string().nullable(),
  retryAfter: z.number().optional(),
  needs: z.object({ count: z.number(), sides: z.number(), purpose: z.string() }).optional(),
});
const ANSWERS: Record<string, object> = answers.operations;
const IDEMPOTENCY = {
  name: "Idempotency-Key",
  in: "header",
  description: "A repeat gets the first answer, and does nothing more",
  schema: { type: "string" },
};

function describe({ operationId, method, path, summary, run }: Operation): object {
  const responses = { 200: { description: "Done", content: json(ANSWERS[operationId] ?? {}) }, ...REFUSALS };
  const { properties = {}, required = [] } = jsonSchema(run.schema);
  const inPath = (name: string): boolean => path.includes(`{${name}}`);
  const parameters = Object.entries(properties)
    .filter(([name]) => inPath(name) || method === "GET")
    .map(([name, schema]) => ({
      name,
      schema,
      in: inPath(name) ? "path" : "query",
      required: inPath(name) || required.includes(name),
    }));
  if (method === "GET") return { operationId, summary, parameters, responses };
  const body = {
    type: "object",
    properties: Object.fromEntries(Object.entries(properties).filter(([name]) => !inPath(name))),
    required: required.filter((name) => !inPath(name)),
  };
  return {
    operationId,
    summary,
    parameters: [...parameters, IDEMPOTENCY],
    requestBody: { content: json(body) },
    responses,
  };
}

/** The parts of an input that differ by game: a sheet's `data`, a battle's `setup`, a deed's `input`, a `command`. */
function gameSchemas(game: Game): [string, z.ZodType][] {
  return [
    [`${game.id}.setup`, game.battle.setup],
    ...game.sheetKinds.map(({ id, schema }): [string, z.ZodType] => [`${game.id}.sheet.${id}`, schema]),
    ...game.deeds.map(({ id, input }): [string, z.ZodType] => [`${game.id}.deed.${id}`, input]),
    ...proceduresOf(game).map(({ id, commands }): [string, z.ZodType] => [
      `${game.id}.command.${id}`,
      commands,
    ]),
  ];
}

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {
    "/events": {
      get: {
        operationId: "streamEvents",
        summary: "Your live updates, as Server-Sent Events",
        responses: {
          200: { description: "A stream", content: { "text/event-stream": { schema: { type: "string" } } } },
          401: REFUSALS[401],
        },
      },
    },
  };
  for (const operation of OPERATIONS)
    (paths[operation.path] ??= {})[operation.method.toLowerCase()] = describe(operation);
  const schemas: [string, z.ZodType][] = [["Refusal", REFUSAL], ...GAMES.flatMap(gameSchemas)];
  return {
    openapi: "3.1.0",
    info: { title: "Tamerhall", version: "1" },
    servers: [{ url: "/api/v1" }],
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      schemas: {
        ...answers.schemas,
        ...Object.fromEntries(schemas.map(([name, schema]) => [name, jsonSchema(schema)])),
      },
    },
  };
}
