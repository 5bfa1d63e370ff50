import * as z from "zod";
import { mergeEdit } from "@/lib/rules/core/edit";
import type { Game } from "@/lib/rules/core/game";
import { must, sameJson } from "@/lib/rules/core/json";
import { BANK, sheetAccount, type Currency } from "@/lib/rules/core/ledger";
import { isGm } from "@/lib/rules/core/people";
import { refuse } from "@/lib/rules/core/refusal";
import { listOf } from "@/lib/rules/core/words";
import { NEW_QUEST, rewardSchema, stepsSchema, type Quest, type Reward } from "@/lib/rules/world/quest";
import { now } from "../../core/hall";
import { id } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import { accepted, stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { pageChanged, worldChanged } from "../../engine/pages";
import { recordPayment } from "../../engine/pay";
import { mayKnow, putDetails, type Page } from "../../store/pages";
import type { MemberScope } from "../../store/scope";
import { approvedSheets, type SheetRow } from "../../store/sheets";
import type { User } from "../../store/users";
import { DONE, verb } from "../verb";
import { addKeepsake } from "./keepsakes";
import { openPage } from "./open";
import { cardScene, tellOf } from "./reveal";

const RULE = "table.quests";

const payable = (game: Game): Currency[] =>
  game.currencies.filter(({ derived, sheetKinds }) => !derived && sheetKinds.length > 0);
const currencyOf = (game: Game, reward: Reward): Currency | undefined =>
  reward.amount > 0 ? payable(game).find((each) => each.id === reward.currency) : undefined;

export function checkReward(game: Game, reward: Reward): void {
  if (reward.amount === 0 || currencyOf(game, reward)) return;
  const names = payable(game).map(({ name }) => name);
  stop(
    refuse(
      RULE,
      names.length > 0
        ? `A reward is paid in ${listOf(names, "or")}.`
        : `${game.name} has nothing to pay a reward in.`,
    ),
  );
}

export function rewardText(game: Game, reward: Reward): string {
  const currency = currencyOf(game, reward);
  return listOf(
    [currency && `${reward.amount.toLocaleString("en")} ${currency.name}`, reward.keepsake].flatMap(
      (part) => part || [],
    ),
  );
}

/** The players' sheets that can hold this reward. */
function earners(scope: MemberScope, reward: Reward): SheetRow[] {
  const kinds = currencyOf(scope.game, reward)?.sheetKinds ?? [must(scope.game.sheetKinds[0]).id];
  return approvedSheets(scope, kinds).filter(({ ownerId }) => ownerId !== null);
}

const openSteps = (quest: Quest): Quest["steps"] => quest.steps.filter(({ hidden }) => !hidden);

export interface QuestView extends Quest {
  rewardText: string;
  /** For the GMs: what a reward can be paid in, and to whom this one can go. */
  currencies: { id: string; name: string }[];
  earners: { id: string; name: string }[];
}

export function questView(scope: MemberScope, page: Page): QuestView | null {
  if (page.type !== "quest") return null;
  const quest = page.quest ?? NEW_QUEST;
  const gm = isGm(scope.person);
  const named = (things: { id: string; name: string }[]): QuestView["earners"] =>
    things.map((each) => ({ id: each.id, name: each.name }));
  return {
    ...quest,
    steps: gm ? quest.steps : openSteps(quest),
    rewardText: rewardText(scope.game, quest.reward),
    currencies: gm ? named(payable(scope.game)) : [],
    earners: gm ? named(earners(scope, quest.reward)) : [],
  };
}

function openQuest(user: User, pageId: string): { scope: MemberScope; page: Page; quest: Quest } {
  const { scope, page } = openPage(user, pageId, "gm");
  if (page.type !== "quest") stop("invalid", `“${page.title}” isn't a quest.`);
  return { scope, page, quest: page.quest ?? NEW_QUEST };
}

function putQuest(scope: MemberScope, page: Page, quest: Quest): void {
  const before = page.quest ?? NEW_QUEST;
  const shows = !sameJson({ ...before, steps: openSteps(before) }, { ...quest, steps: openSteps(quest) });
  putDetails(page.id, { quest });
  if (shows) pageChanged(scope, page);
  else worldChanged(scope);
}

const questFields = z.object({ steps: stepsSchema, reward: rewardSchema }).partial();

export const saveQuest = verb(
  questFields.extend({ pageId: id, seen: questFields.optional() }),
  (user, { pageId, seen, ...edited }) => {
    const { scope, page, quest } = openQuest(user, pageId);
    const wanted = { ...quest, ...accepted(mergeEdit(seen, edited, quest)) };
    checkReward(scope.game, wanted.reward);
    if (quest.completedAt !== null && !sameJson(wanted.reward, quest.reward))
      stop(refuse(RULE, "This reward has been paid. Correct it in the ledger."));
    putQuest(scope, page, wanted);
    return DONE;
  },
);

/** `step` counts from 0. With `text`, it is refused if another step has moved into that place. */
export const markStep = verb(
  z.object({
    pageId: id,
    step: z.int().min(0),
    text: z.string().optional(),
    done: z.boolean().optional(),
    hidden: z.boolean().optional(),
  }),
  (user, { pageId, step: index, text, ...marks }) => {
    const { scope, page, quest } = openQuest(user, pageId);
    const step = quest.steps[index];
    if (!step || (text ?? step.text) !== step.text)
      stop("stale", "The steps have changed. Look at them again.");
    const marked = { ...step, done: marks.done ?? step.done, hidden: marks.hidden ?? step.hidden };
    putQuest(scope, page, { ...quest, steps: quest.steps.with(index, marked) });
    if (!step.hidden || marked.hidden) return DONE;
    const people = scope.people.flatMap((person) =>
      mayKnow(person, page) && !isGm(person) ? person.id : [],
    );
    happen({
      type: "revealed",
      scope,
      text: `A new step in “${page.title}”: ${step.text}`,
      path: `world/${pageId}`,
      people,
      toAll: false,
    });
    return DONE;
  },
);

/** table.quests: each of these sheets gets the whole reward, and the quest never pays again. */
export const completeQuest = verb(
  z.object({
    pageId: id,
    sheetIds: z
      .array(id)
      .max(LIMITS.members * 10)
      .default([]),
    sceneId: cardScene,
  }),
  (user, { pageId, sheetIds, sceneId }) => {
    const { scope, page, quest } = openQuest(user, pageId);
    if (quest.completedAt !== null)
      stop(refuse(RULE, `“${page.title}” is complete, and its reward has been paid.`));
    const { reward } = quest;
    const [currency, prize] = [currencyOf(scope.game, reward), rewardText(scope.game, reward)];
    const rewarded = earners(scope, reward).filter((row) => sheetIds.includes(row.id));
    if (rewarded.length < new Set(sheetIds).size)
      stop(refuse(RULE, "Only a player's sheet that is in play, and can hold this reward, can have it."));
    if (prize && rewarded.length === 0) stop(refuse(RULE, "Pick who gets the reward."));
    // Everyone reads the ledger.
    const reason = page.audience === "all" ? `Reward for “${page.title}”` : "A quest's reward";
    for (const row of prize ? rewarded : []) {
      if (currency)
        recordPayment(scope, {
          currency: currency.id,
          from: BANK,
          to: sheetAccount(row.id),
          amount: reward.amount,
          reason,
          rule: RULE,
        });
      if (reward.keepsake) addKeepsake(scope, row, reward.keepsake);
      happen({
        type: "notified",
        scope,
        people: [must(row.ownerId)],
        text: `${row.name} gets ${prize}.`,
        link: { sheet: row.id },
      });
    }
    putQuest(scope, page, { ...quest, completedAt: now() });
    return tellOf(scope, {
      subject: { id: pageId, name: page.title, path: `world/${pageId}` },
      before: isGm,
      after: (person) => mayKnow(person, page),
      toAll: page.audience === "all",
      words: (name) => `Quest complete: ${name}.`,
      sceneId,
    });
  },
);
