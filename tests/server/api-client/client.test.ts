import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";
import { expect, it } from "vitest";
import * as route from "@/app/api/v1/[...path]/route";
import { describeAnswers } from "@/bin/api-answers";
import answers from "@/lib/server/host/api/answers.json";
import { openApiDocument } from "@/lib/server/host/api/openapi";
import { createToken } from "@/lib/server/verbs/accounts/tokens";
import { createSample } from "@/lib/server/verbs/campaigns/create";
import { ok, openHall } from "../../support/server";
import { takeTurn } from "./bot";

const BOT = `${import.meta.dirname}/bot.ts`;

const serve = (request) =>
  route[request.method](request, {
    params: Promise.resolve({ path: new URL(request.url).pathname.split("/").slice(3) }),
  });

it("has answer schemas that match the verbs: `npm run api:generate` writes them", () => {
  expect(answers).toEqual(describeAnswers());
});

it("plays a turn through a client generated from openapi.json, with no cast", async () => {
  writeFileSync(`${import.meta.dirname}/generated.d.ts`, astToString(await openapiTS(openApiDocument())));
  const program = ts.createProgram([BOT], {
    strict: true,
    skipLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const errors = ts.getPreEmitDiagnostics(program);
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
  expect(readFileSync(BOT, "utf8")).not.toMatch(/\b(as|any)\b|\w!|@ts-/);

  const user = openHall().user("Host");
  ok(createSample(user, { game: "spheres" }));
  expect(await takeTurn(ok(createToken(user, { name: "Bot" })).token, serve)).toBe(1);
});
