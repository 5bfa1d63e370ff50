import * as z from "zod";
import { changeData } from "../core/effect";
import { defineDeed } from "../core/deed";
import { isRefusal, refuse, type Refusal } from "../core/refusal";
import { asKind, controls, type Sheet } from "../core/sheet";
import { isAbandoned, type Facts } from "../core/world";
import { changeWords, wordChange } from "./bestiary";
import { calledBy } from "./called";
import { GM_WRITES, mayWrite } from "./options";
import { keeperKind, keeperOf, monKind, remembering, speciesFrom, speciesName, type Mon } from "./sheets";
import { breedOf, findSpecies, rollTrait } from "./species";
import { sameWord } from "./vocabulary";
import { defineVote } from "./vote";

const sheetId = z.string();
const sceneId = z.string().optional();

/** A hidden mon is refused in the same words as one that doesn't exist. */
function monInPlay(facts: Facts, id: string): Sheet<Mon> | Refusal {
  const sheet = asKind(monKind, facts.sheet(id));
  return sheet?.status === "approved" && !sheet.hidden
    ? sheet
    : refuse(null, "That mon is hidden, or isn't in play.");
}

const catchInput = z.object({ sheetId, keeperId: z.string().default("") });

const catchVote = defineVote({
  id: "catch",
  label: "Catch",
  rule: "aspects.catch",
  setup: catchInput.extend({ by: z.string() }),
  ids: ["by", "sheetId", "keeperId"],
  needs: ({ keeperId }) => [keeperId],
  prepare({ sheetId, keeperId }, facts) {
    const sheet = monInPlay(facts, sheetId);
    if (isRefusal(sheet)) return sheet;
    const { name, species, traits } = sheet.data;
    if (sheet.ownerId !== null) return refuse("aspects.catch", `${name} already has a keeper.`);
    const keeper = asKind(keeperKind, facts.sheet(keeperId));
    if (keeper?.status !== "approved" || keeper.ownerId === null || keeper.hidden)
      return refuse("aspects.catch", "Name a player's approved keeper for it to go with.");
    if (isAbandoned(facts, keeper))
      return refuse("aspects.catch", `${keeper.data.name}'s player no longer plays here.`);
    const [first] = traits;
    if (!species || !first)
      return refuse(
        "aspects.personality",
        `${name} needs a species and a first trait. The GM can edit its sheet.`,
      );
    const breed = breedOf(findSpecies(facts, species.id));
    if (isRefusal(breed)) return breed;
    // An imported campaign can hold such a species, and the second roll would never end.
    if (breed.traits.every((trait) => sameWord(trait, first)))
      return refuse(
        "aspects.personality",
        `${breed.name} has no trait but ${first}. Give it others in the bestiary first.`,
      );
    return {
      title: `Will ${name} go with ${keeper.data.name}?`,
      question: "It comes only if it wants to. Has its trait been satisfied?",
      carry(world) {
        const second = traits[1] ?? rollTrait(breed, world.dice, { besides: first });
        const text = `${name} chose to go with ${keeper.data.name}. It is ${first} and ${second}.`;
        const data = remembering(
          { ...sheet.data, traits: [first, second], traitHidden: false },
          world.now,
          text,
        );
        const change = { ownerId: keeper.ownerId, parentId: keeper.id, data };
        const title = `${name} joins ${keeper.data.name}!`;
        return {
          text,
          effects: [
            { type: "changeSheet", id: sheetId, change, note: "Caught" },
            {
              type: "spotlight",
              spotlight: {
                mood: "bond",
                title,
                text: `It is ${first} and ${second}.`,
                sheetIds: [sheetId, keeper.id],
              },
            },
          ],
        };
      },
    };
  },
});

const evolveInput = z.object({
  sheetId,
  /** The one scene in which both traits were satisfied. */
  moment: z.string().trim().max(500),
  /** Empty for a new form of the same species. */
  speciesId: z.string().default(""),
  form: z.string().trim().max(60).default(""),
  endurance: z.int().min(4).max(5),
});

const evolveVote = defineVote({
  id: "evolve",
  label: "Evolution",
  rule: "aspects.evolve",
  setup: evolveInput.extend({ by: z.string() }),
  ids: ["by", "sheetId", "speciesId"],
  prepare({ sheetId, moment, speciesId, form, endurance }, facts) {
    const sheet = monInPlay(facts, sheetId);
    if (isRefusal(sheet)) return sheet;
    const old = sheet.data;
    if (sheet.ownerId === null || old.traits.length < 2)
      return refuse("aspects.evolve", `${old.name} needs a keeper and two traits before it can evolve.`);
    if (!moment)
      return refuse("aspects.evolve", "Tell of the one scene in which both traits were satisfied.");
    const breed = speciesId ? breedOf(findSpecies(facts, speciesId)) : null;
    if (isRefusal(breed)) return breed;
    const species = breed ? speciesFrom(breed) : old.species;
    if (species?.id === old.species?.id && (!form || sameWord(form, old.form)))
      return refuse("aspects.evolve", `Pick a new species for ${old.name}, or name its new form.`);
    const name = species && old.name === old.species?.name ? species.name : old.name;
    const grown = { ...old, name, species, form, endurance };
    const shape = species?.id === old.species?.id ? `its ${form} form` : speciesName(grown);
    return {
      title: `Will ${old.name} evolve into ${shape}?`,
      question: `Were both its traits satisfied at once in this scene? “${moment}”`,
      carry(world) {
        const text = `${old.name} evolved into ${shape}.`;
        return {
          text,
          effects: [
            changeData(sheet, remembering(grown, world.now, `${text} ${moment}`), "Evolved"),
            {
              type: "spotlight",
              spotlight: {
                mood: "growth",
                title: `${calledBy(old, keeperOf(sheet, facts))} evolves!`,
                text,
                sheetIds: [sheetId],
              },
            },
          ],
        };
      },
    };
  },
});

const proposeCatch = defineDeed({
  id: "proposeCatch",
  by: "player",
  input: catchInput.extend({ sceneId }),
  run: ({ sceneId, ...motion }, person, world) => ({
    effects: [
      { type: "start", id: world.newId(), kind: catchVote.id, setup: { ...motion, by: person.id }, sceneId },
    ],
    message: "",
  }),
});

const proposeEvolution = defineDeed({
  id: "proposeEvolution",
  by: "player",
  input: evolveInput.extend({ sceneId }),
  run({ sceneId, ...motion }, person, world) {
    const sheet = monInPlay(world, motion.sheetId);
    if (isRefusal(sheet)) return sheet;
    if (!controls(person, sheet))
      return refuse("aspects.evolve", `Only ${sheet.data.name}'s keeper or the GM can ask for that.`);
    const setup = { ...motion, by: person.id };
    return {
      effects: [{ type: "start", id: world.newId(), kind: evolveVote.id, setup, sceneId }],
      message: "",
    };
  },
});

const revealTrait = defineDeed({
  id: "revealTrait",
  by: "gm",
  input: z.object({ sheetId, sceneId }),
  run({ sheetId, sceneId }, _person, world) {
    const sheet = monInPlay(world, sheetId);
    if (isRefusal(sheet)) return sheet;
    const { name, traits, traitHidden } = sheet.data;
    if (!traitHidden || !traits[0]) return refuse("aspects.personality", `${name} has no hidden trait.`);
    const text = `Now you know: ${name} is ${traits[0]}.`;
    const shown = changeData(sheet, { ...sheet.data, traitHidden: false }, "Trait revealed");
    return { effects: [shown, { type: "announce", text, sceneId, link: { sheet: sheetId } }], message: "" };
  },
});

const writeOwnAspect = defineDeed({
  id: "writeOwnAspect",
  by: "player",
  input: z.object({ sheetId, ...wordChange }),
  run({ sheetId, ...change }, person, world) {
    const sheet = monInPlay(world, sheetId);
    if (isRefusal(sheet)) return sheet;
    const { name } = sheet.data;
    if (!controls(person, sheet))
      return refuse("aspects.aspects", `Only ${name}'s keeper or the GM can do that.`);
    if (!mayWrite(person, world.options)) return GM_WRITES;
    const aspects = changeWords(sheet.data.aspects, "aspects", change);
    if (isRefusal(aspects)) return aspects;
    if (aspects.length === sheet.data.aspects.length) return { effects: [], message: "" };
    const text = `${name} ${change.has ? "gained" : "lost"} the aspect ${change.word}.`;
    const written = changeData(sheet, remembering({ ...sheet.data, aspects }, world.now, text), text);
    return { effects: [written, { type: "announce", text, link: { sheet: sheetId } }], message: "" };
  },
});

export const VOTES = [catchVote, evolveVote];
export const BOND_DEEDS = [proposeCatch, proposeEvolution, revealTrait, writeOwnAspect];
