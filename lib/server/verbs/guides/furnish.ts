import { fights, passages, pins, type Staging } from "@/db/schema";
import type { Adventure, Landmark, Point } from "@/lib/rules/core/adventure";
import { must } from "@/lib/rules/core/json";
import type { Person } from "@/lib/rules/core/people";
import { stockByNames, tableOf } from "@/lib/rules/encounters/stock";
import { castOf } from "@/lib/rules/play/adventure";
import { MAP_SPAN, type Spot } from "@/lib/rules/world/page";
import { NEW_QUEST } from "@/lib/rules/world/quest";
import { db } from "../../core/hall";
import { newId } from "../../core/ids";
import { SKETCH } from "../../core/pictures/draw-map";
import type { SizedPicture } from "../../core/pictures/page-pictures";
import { accepted } from "../../core/refused";
import { applyEffects } from "../../engine/commit";
import { addPage, putPagePicture } from "../../engine/pages";
import { addScene } from "../../engine/posts";
import { worldOf } from "../../engine/world";
import type { MemberScope } from "../../store/scope";
import { checkedSetup } from "../world/fights";

const spotAt = ([x, y]: Point): Spot => ({
  x: Math.round((x / SKETCH.width) * MAP_SPAN),
  y: Math.round((y / SKETCH.height) * MAP_SPAN),
});

/** A pin's width from it, so that neither covers the other on a phone. */
const beside = ([x, y]: Point): Point => [x - 130, y];

function addPin(scope: MemberScope, placeId: string, { title, text, at }: Landmark, found: boolean): string {
  const page = addPage(scope, {
    title,
    body: text,
    type: "place",
    parent: placeId,
    gmOnly: !found,
    locked: true,
  });
  const id = newId();
  db()
    .insert(pins)
    .values({ id, sceneId: placeId, target: page.id, found, ...spotAt(at) })
    .run();
  return id;
}

function addPlace(
  scope: MemberScope,
  { place, landmarks, lair }: Adventure,
  map: SizedPicture,
): Pick<Staging, "placeId" | "secretId" | "pinId"> {
  const { id: placeId } = addPage(scope, {
    ...{ title: place.title, body: place.text, type: "place", gmOnly: false, locked: true },
    party: spotAt(beside(must(landmarks[0]).at)),
  });
  putPagePicture(scope, placeId, map);
  for (const landmark of landmarks) addPin(scope, placeId, landmark, true);
  const secretId = newId();
  db()
    .insert(passages)
    .values({
      id: secretId,
      campaignId: scope.campaign.id,
      subject: placeId,
      body: place.secret,
      audience: [],
    })
    .run();
  const [{ wildlife }, world] = [scope.game, worldOf(scope)];
  if (wildlife) {
    const table = { ...tableOf(wildlife, placeId, world), name: place.title };
    applyEffects(scope, [accepted(stockByNames(wildlife, table, { names: place.wild }, world))]);
  }
  return { placeId, secretId, pinId: addPin(scope, placeId, lair, false) };
}

/** All that a GM would have prepared. `scope` is the GM's. */
export function furnish(
  scope: MemberScope,
  adventure: Adventure,
  player: Person,
  map: SizedPicture,
): Omit<Staging, "understudyId" | "played"> {
  const { effects, heroId, fight } = castOf(scope.game, adventure, player, worldOf(scope));
  applyEffects(scope, effects);
  const place = addPlace(scope, adventure, map);
  const { title, text, steps, keepsake } = adventure.quest;
  const quest = addPage(scope, {
    ...{ title, body: text, type: "quest", gmOnly: false, locked: true },
    quest: {
      ...NEW_QUEST,
      steps: steps.map((step) => ({ text: step, done: false, hidden: false })),
      reward: { ...NEW_QUEST.reward, keepsake },
    },
  });
  const scene = addScene(scope, {
    kind: "scene",
    title: adventure.title,
    gmOnly: false,
    byId: scope.person.id,
  });
  const fightId = newId();
  db()
    .insert(fights)
    .values({ id: fightId, sceneId: scene.id, setup: checkedSetup(scope, fight) })
    .run();
  return { ...place, heroId, fightId, sceneId: scene.id, questId: quest.id };
}
