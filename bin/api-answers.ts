// Writes the API's answer types as JSON Schema. The verbs' answers are inferred, so only the compiler knows them.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import ts from "typescript";

const SOURCE = "lib/server/host/api/operations.ts";
const TARGET = "lib/server/host/api/answers.json";
const { TypeFlags: Is } = ts;

type Schema = Record<string, unknown>;

interface Answers {
  /** By `operationId`. */
  operations: Record<string, Schema>;
  /** The named types that they refer to. */
  schemas: Record<string, Schema>;
}

function nameOf(type: ts.Type): string | undefined {
  const generic = type.aliasTypeArguments ?? (type as ts.TypeReference).typeArguments;
  if (generic?.length) return undefined;
  return type.aliasSymbol?.name ?? (type.isClassOrInterface() ? type.symbol.name : undefined);
}

function describer(checker: ts.TypeChecker, schemas: Answers["schemas"]): (type: ts.Type) => Schema {
  const names = new Map<ts.Type, string>();

  function describe(type: ts.Type): Schema {
    const wanted = nameOf(type);
    if (wanted === undefined) return spellOut(type);
    if (!names.has(type)) {
      let name = wanted;
      for (let count = 2; name in schemas; count++) name = `${wanted}${count}`;
      names.set(type, name);
      schemas[name] = {};
      schemas[name] = spellOut(type);
    }
    return { $ref: `#/components/schemas/${names.get(type)}` };
  }

  function anyOf(types: readonly ts.Type[]): Schema {
    const present = types.filter((type) => !(type.flags & Is.Undefined));
    const words = present.flatMap((type) => (type.isStringLiteral() ? [type.value] : []));
    const either = present.filter((type) => type.flags & Is.BooleanLiteral).length === 2;
    const parts: Schema[] = [
      ...(words.length > 0 ? [{ type: "string", enum: words.toSorted() }] : []),
      ...(either ? [{ type: "boolean" }] : []),
      ...present
        .filter((type) => !type.isStringLiteral() && !(either && type.flags & Is.BooleanLiteral))
        .map(describe),
    ];
    // The compiler's order of a union's members depends on which files it read first.
    const sorted = [...new Set(parts.map((part) => JSON.stringify(part)))].toSorted();
    const distinct = sorted.map((part) => JSON.parse(part) as Schema);
    return distinct.length === 1 && distinct[0] ? distinct[0] : { anyOf: distinct };
  }

  function object(type: ts.Type): Schema {
    if (type.getCallSignatures().length > 0) throw new Error(`Not JSON: ${checker.typeToString(type)}`);
    const members = checker
      .getPropertiesOfType(type)
      .map((member) => ({ name: member.name, type: checker.getTypeOfSymbol(member) }))
      .filter((member) => !(member.type.flags & Is.Undefined))
      .toSorted((one, other) => one.name.localeCompare(other.name, "en"));
    const mayLack = (each: ts.Type): boolean =>
      each.isUnion() && each.types.some(({ flags }) => flags & Is.Undefined);
    const others = type.getStringIndexType() ?? type.getNumberIndexType();
    return {
      type: "object",
      properties: Object.fromEntries(members.map((member) => [member.name, describe(member.type)])),
      required: members.filter((member) => !mayLack(member.type)).map(({ name }) => name),
      ...((others || members.length === 0) && { additionalProperties: others ? describe(others) : true }),
    };
  }

  function spellOut(type: ts.Type): Schema {
    if (type.flags & (Is.Unknown | Is.Any)) return {};
    if (type.flags & Is.Never) return { not: {} };
    if (type.flags & Is.Null) return { type: "null" };
    if (type.isUnion()) return anyOf(type.types);
    if (type.isStringLiteral()) return anyOf([type]);
    if (type.flags & Is.BooleanLiteral) return { type: "boolean", const: type === checker.getTrueType() };
    if (type.flags & Is.StringLike) return { type: "string" };
    if (type.flags & Is.NumberLike) return { type: "number" };
    if (checker.isArrayType(type) || checker.isTupleType(type))
      return { type: "array", items: describe(type.getNumberIndexType() ?? checker.getNeverType()) };
    return object(type);
  }

  return describe;
}

export function describeAnswers(): Answers {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const program = ts.createProgram([SOURCE], ts.parseJsonConfigFileContent(config, ts.sys, ".").options);
  const checker = program.getTypeChecker();
  const declared = program
    .getSourceFile(SOURCE)
    ?.statements.find((each) => ts.isTypeAliasDeclaration(each) && each.name.text === "Answers");
  if (!declared) throw new Error(`${SOURCE} has no type named Answers.`);
  const schemas: Answers["schemas"] = {};
  const describe = describer(checker, schemas);
  const operations = checker
    .getPropertiesOfType(checker.getTypeAtLocation(declared))
    .map((operation) => [operation.name, describe(checker.getTypeOfSymbol(operation))]);
  return { operations: Object.fromEntries(operations), schemas };
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href)
  writeFileSync(TARGET, `${JSON.stringify(describeAnswers(), null, 2)}\n`);
