import { pickOne, type Dice } from "../../core/dice";
import type { SheetKind } from "../../core/sheet";
import { computerPlays } from "../chores";
import { CLASS_TERMS, CLASSES, figure, STARTING_POINTS, type Kind } from "../vocabulary";
import { blankBuild, buildSchema, isTamer, markCount, totalPoints, type Build } from "./build";
import { checkBuild } from "./check";
import { panelFor } from "./panel";
import { randomBuild, randomName } from "./random";
import { termsFor, type Terms } from "./terms";

export const KIND_LABELS: Record<Kind, string> = {
  character: "Character",
  monster: "Monster",
  support: "Support",
  motd: "Monster of the Day",
  npc: "Pool NPC",
};

function random(dice: Dice, { kind, parentClass, limit, catalogue }: Terms): Build {
  const classId = parentClass ?? pickOne(dice, kind === "character" ? CLASSES : CLASSES.slice(1));
  if (kind === "character" && classId === "tamer")
    return { ...blankBuild(classId), name: randomName(dice, true) };
  return randomBuild(dice, classId, Math.max(1, limit?.points ?? STARTING_POINTS), catalogue);
}

function summary(kind: Kind, data: Build): string {
  const marks = markCount(data);
  return [
    kind === "character" ? CLASS_TERMS[data.class].name : KIND_LABELS[kind],
    data.caste,
    !isTamer({ kind, data }) && `${figure(totalPoints(data))} TP`,
    marks > 0 && `${figure(marks)} ${marks === 1 ? "Mark" : "Marks"}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function defineKind<Id extends Kind>(
  id: Id,
  more: Partial<Pick<SheetKind<Build, Terms>, "looks" | "leads" | "parentKinds" | "approvesItself">> = {},
): SheetKind<Build, Terms> & { id: Id; panel: typeof panelFor } {
  return {
    id,
    label: KIND_LABELS[id],
    looks: "monster",
    fights: true,
    schema: buildSchema,
    version: 1,
    extra: termsFor,
    blank: () => blankBuild(id === "motd" || id === "npc" ? "wild" : "tamer"),
    random: (dice, { extra }) => random(dice, extra),
    check: (data, { extra }) => checkBuild(data, extra),
    withProse: (current, { story, notes }) => ({ ...current, story, notes }),
    summary: (data) => ({ line: summary(id, data) }),
    panel: panelFor,
    ...more,
  };
}

export const SHEET_KINDS = [
  defineKind("character", {
    looks: { of: (data) => (data.class === "tamer" || data.class === "hunter" ? "person" : "monster") },
    leads: (data, kind) => kind !== "monster" || data.class === "tamer",
  }),
  defineKind("monster", { parentKinds: ["character"] }),
  defineKind("support", { parentKinds: ["character"], looks: "person" }),
  defineKind("motd", { approvesItself: computerPlays }),
  defineKind("npc"),
];
