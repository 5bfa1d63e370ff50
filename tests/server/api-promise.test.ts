import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { openApiDocument } from "@/lib/server/host/api/openapi";

const DOCUMENTS = path.join(import.meta.dirname, "../fixtures/api");

const branches = (schema) =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(branches) ??
  [schema.type].flat().map((type) => ({ ...schema, type }));
const values = (schema) => schema.enum ?? ("const" in schema ? [schema.const] : undefined);

/** The ways in which an input that fitted the old schema may fail the new one, or mean something else to it. */
function losses(old, now, at) {
  const changed =
    "default" in old && !isDeepStrictEqual(old.default, now.default) ? [`${at}: its default`] : [];
  const nearest = (branch) =>
    branches(now)
      .map((each) => branchLosses(branch, each, at))
      .reduce((best, each) => (each.length < best.length ? each : best));
  return [...changed, ...branches(old).flatMap(nearest)];
}

function branchLosses(old, now, at) {
  const lost = (what, isLost) => (isLost ? [`${at}: ${what}`] : []);
  const inner = (key) => (old[key] && now[key] ? losses(old[key], now[key], `${at}.${key}`) : []);
  const widened = old.type === "integer" && now.type === "number";
  return [
    ...lost("its type", now.type && now.type !== old.type && !widened),
    ...lost("a value", values(now) && !values(old)?.every((each) => values(now).includes(each))),
    ...["maximum", "maxLength", "maxItems"].flatMap((key) =>
      lost(key, !values(old) && now[key] < (old[key] ?? Infinity)),
    ),
    ...["minimum", "minLength", "minItems"].flatMap((key) =>
      lost(key, !values(old) && now[key] > (old[key] ?? -Infinity)),
    ),
    ...(now.required ?? []).flatMap((name) => lost(`${name} is required`, !old.required?.includes(name))),
    ...Object.entries(old.properties ?? {}).flatMap(([name, schema]) =>
      now.properties?.[name] ? losses(schema, now.properties[name], `${at}.${name}`) : `${at}: no ${name}`,
    ),
    ...["items", "additionalProperties", "propertyNames"].flatMap(inner),
  ];
}

/** Each operation's and each game's inputs, as one schema under one name. */
function inputsOf({ paths, components }) {
  const operations = Object.entries(paths).flatMap(([address, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], requestBody }]) => {
      const body = requestBody?.content["application/json"].schema;
      const given = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
      const needed = parameters.flatMap(({ name, required }) => (required ? name : []));
      const schema = {
        properties: { ...given, ...body?.properties },
        required: [...needed, ...(body?.required ?? [])],
      };
      return [`${method} ${address}`, schema];
    }),
  );
  const games = Object.entries(components.schemas).filter(([name]) => name.includes("."));
  return new Map([...operations, ...games]);
}

describe("the API only gains", () => {
  it.each(readdirSync(DOCUMENTS))("takes every input that %s describes", (name) => {
    const old = inputsOf(JSON.parse(gunzipSync(readFileSync(path.join(DOCUMENTS, name)))));
    const now = inputsOf(openApiDocument());
    expect(old.size).toBeGreaterThan(100);
    expect(
      [...old].flatMap(([at, schema]) => (now.has(at) ? losses(schema, now.get(at), at) : `no ${at}`)),
    ).toEqual([]);
  });

  it("would notice each kind of loss", () => {
    const old = {
      properties: { a: { enum: [1, 2] }, b: { type: "string", default: "" }, c: {}, d: { maximum: 9 } },
    };
    const now = {
      properties: { a: { const: 1 }, b: { type: "number", default: 0 }, d: { maximum: 8 } },
      required: ["d"],
    };
    expect(losses(old, now, "x")).toEqual([
      "x: d is required",
      "x.a: a value",
      "x.b: its default",
      "x.b: its type",
      "x: no c",
      "x.d: maximum",
    ]);
  });
});
