import { BATTLE } from "../core/battle/define";
import type { Effect } from "../core/effect";
import type { Person } from "../core/people";
import type { Sheet } from "../core/sheet";
import type { World } from "../core/world";
import { areaEffect } from "../encounters/areas";
import { blankMon, keeperKind, monKind, remembering, speciesFrom, type Keeper, type Mon } from "./sheets";
import { speciesEffect, type Breed } from "./species";
import { SOMETHING_NEW } from "./wild";

export function sample(gm: Person, world: World): Effect[] {
  const breed = (name: string, aspects: string, traits: string): Breed => ({
    id: world.newId(),
    name,
    aspects: aspects.split(" "),
    traits: traits.split(" "),
  });
  const kettlepup = breed("Kettlepup", "Water Sound Metal", "Playful Chatty Protective Fussy Greedy Daring");
  const burrowbun = breed("Burrowbun", "Shovel Leap Cute", "Nosy Thieving Cuddly Stubborn Restless Helpful");
  const lanternewt = breed(
    "Lanternewt",
    "Light Slime Tail",
    "Boastful Dramatic Generous Jealous Nosy Competitive",
  );
  const boilhound = breed(
    "Boilhound",
    "Water Fire Metal Mount",
    "Protective Bossy Daring Stubborn Generous Chatty",
  );
  const sheet = (
    kind: string,
    data: Keeper | Mon,
    ownerId: string | null,
    parentId: string | null = null,
  ): Sheet => ({
    ...{ id: world.newId(), kind, data, ownerId, parentId },
    ...{ status: "approved", hidden: false, veteran: false },
  });
  const mon = (name: string, of: Breed, traits: number, past: string): Mon =>
    remembering(
      { ...blankMon(), name, species: speciesFrom(of), traits: of.traits.slice(0, traits) },
      world.now,
      past,
    );
  const keeper = sheet(keeperKind.id, { name: "Wren", notes: "Always has a biscuit in one pocket." }, gm.id);
  const friend = sheet(
    monKind.id,
    mon("Whistle", kettlepup, 2, "Followed Wren home from the mill."),
    gm.id,
    keeper.id,
  );
  const rival = sheet(monKind.id, mon("Burrowbun", burrowbun, 1, "Met in Millpond Meadow."), null);
  const side = (name: string, { id }: Sheet): object => ({ name, entries: [{ sheetId: id, placement: {} }] });
  const sides = [side("Wren's team", friend), side("The wild", rival)];
  return [
    ...[kettlepup, burrowbun, lanternewt, boilhound].map(({ id, ...entry }) =>
      speciesEffect({ id, written: entry, agreed: entry, ayes: [], edition: 0 }),
    ),
    areaEffect({
      id: world.newId(),
      name: "Millpond Meadow",
      common: [burrowbun.id, kettlepup.id],
      uncommon: [lanternewt.id],
      rare: [SOMETHING_NEW],
    }),
    ...[keeper, friend, rival].map((each): Effect => ({
      type: "addSheet",
      sheet: each,
      note: "Made for the sample",
    })),
    {
      type: "start",
      id: world.newId(),
      kind: BATTLE,
      setup: { title: "The last biscuit", practice: false, layout: { hits: true }, sides },
    },
  ];
}
