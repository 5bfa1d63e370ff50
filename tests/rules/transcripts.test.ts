import { expect, it } from "vitest";
import { fieldsFor } from "@/lib/rules/core/choice";
import { matchChoice } from "@/lib/rules/core/legality";
import { GAMES, gameText } from "@/lib/rules/registry";
import { statusRows } from "@/lib/rules/text/log";
import { steps } from "../support/random-battle";

/** The computer plays every third seed, and every fourth has three sides. */
const SEEDS = [1, 3, 4, 6];
const GM = { seats: [], gm: true };

const words = (...parts) => parts.flat().filter(Boolean).join(" | ");
const reason = (disabled) => disabled && `not now (${disabled.rule}): ${disabled.refused}`;

function offerText({ group, label, detail, disabled, warning, aside, direct }) {
  return words(
    `${group}: ${label}`,
    detail,
    reason(disabled),
    warning,
    aside && "aside",
    direct && "on the board",
  );
}

function answerText(field, value) {
  const picked = field.options?.filter((option) => [value].flat().includes(option.value));
  const open = field.options?.filter((option) => !option.disabled);
  const range = open ? `of ${open.length}` : field.kind === "number" && `${field.min} to ${field.max}`;
  const answer = picked?.map(({ label, detail }) => words(label, detail)) ?? String(value);
  return words(`${field.label}:`, answer, range);
}

function eventText(battle, event) {
  const { text, heading, detail = [], dice = [], pops = [] } = battle.describe(event);
  return words(
    heading ? `== ${text}` : text,
    detail,
    dice.map(({ label, faces, hitOn }) => `${label} ${faces.join(",")}${hitOn ? ` (${hitOn}+)` : ""}`),
    pops.map((pop) => `${pop.tone} “${pop.text}” over ${pop.spot}`),
    event.audience && `for ${[...event.audience.seats, ...(event.audience.gm ? ["the GM"] : [])]}`,
    event.rules.join(" "),
  );
}

/** `?` an offer and `=` a line of the status, each when first seen; `>` the choice made; then the log. */
function transcript(game, seed) {
  const lines = [];
  const seen = new Set();
  const once = (line) => seen.has(line) || (seen.add(line), lines.push(line));
  for (const { battle, world, viewer, command, before, state, events } of steps(game, seed)) {
    const choices = battle.choices(battle.view(before, viewer, world));
    for (const choice of choices) once(`? ${offerText(choice)}`);
    const choice = matchChoice(choices, command);
    const fields = fieldsFor(choice.fields?.() ?? [], command);
    lines.push(
      `> ${[choice.label, ...fields.map((field) => answerText(field, command[field.name]))].join("; ")}`,
    );
    lines.push(...events.map((event) => `    ${eventText(battle, event)}`));
    const view = battle.view(state, GM, world);
    for (const { label, text } of statusRows("", view, gameText(game.id)))
      if (label && text) once(`= ${label}: ${text}`);
    for (const line of view.settlement) once(`= To be written: ${JSON.stringify(line)}`);
  }
  return `${lines.join("\n")}\n`;
}

it.each(GAMES.flatMap((game) => SEEDS.map((seed) => ({ game, seed, id: game.id }))))(
  "$id battle $seed offers, plays and reads as its transcript does",
  ({ game, seed }) =>
    expect(transcript(game, seed)).toMatchFileSnapshot(`transcripts/${game.id}-${seed}.txt`),
);
