// `npm run typecheck` is this file's test: each line under an expected error is what a rename leaves behind.

import type { ReactNode } from "react";
import * as z from "zod";
import { GameSlot } from "@/components/games/game-slot";
import type { PageProps } from "@/components/games/screens";
import type { ScreensOf } from "@/components/games/slots";
import { toolsFor } from "@/components/games/tools";
import type { aspects } from "@/lib/rules/aspects";
import { pick } from "@/lib/rules/core/choice";
import { defineGame } from "@/lib/rules/core/game";
import { defineRecord } from "@/lib/rules/core/record";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { Facts } from "@/lib/rules/core/world";
import { conkers } from "../games/conkers/rules";
import { bakingRecord } from "../games/conkers/rules/oven";
import { conkersScreens } from "../games/conkers/screens";

const { deed, useDeed, useQuery, DeedButton, DeedForm } = toolsFor<typeof conkers>();

export function Deeds(): ReactNode {
  const bake = useDeed("bake");
  void bake.run({ sheetId: "s" });
  // @ts-expect-error: no such deed
  useDeed("roast");
  // @ts-expect-error: no such field
  void bake.run({ conkerId: "s" });
  // @ts-expect-error: a field of another type
  deed("bake", { sheetId: 1 });

  const lent = toolsFor<typeof aspects>();
  const [current, stale] = [
    { sheetId: "s", sceneId: "c" },
    { sheetId: "s", scene: "c" },
  ] as const;
  lent.deed("revealTrait", current);
  // @ts-expect-error: an optional field under another name, in a variable
  lent.deed("revealTrait", stale);

  return (
    <>
      <DeedButton deed="bake" input={{ sheetId: "s" }}>
        Bake
      </DeedButton>
      {/* @ts-expect-error: no such field */}
      <DeedButton deed="bake" input={{ conkerId: "s" }}>
        Bake
      </DeedButton>
      {/* @ts-expect-error: no input */}
      <DeedButton deed="bake">Bake</DeedButton>
      <DeedForm deed="bake" fields={[pick("sheetId", "Conker", [])]} submit="Bake" />
      {/* @ts-expect-error: it asks for a field that the deed lacks */}
      <DeedForm deed="bake" fixed={{ sheetId: "s" }} fields={[pick("heat", "Heat", [])]} submit="Bake" />
      {/* @ts-expect-error: a field is neither asked for nor fixed */}
      <DeedForm deed="bake" fields={[]} submit="Bake" />
    </>
  );
}

export function Queries(): ReactNode {
  // @ts-expect-error: no such query
  useQuery("stove");
  // @ts-expect-error: no such query
  defineGame({ ...conkers, placements: { tab: ["stove"] } });
  const oven = useQuery("oven");
  if (!oven || isRefusal(oven)) return null;
  // @ts-expect-error: no such field
  void oven.data[0]?.cook;
  return oven.data[0]?.baker;
}

type Screens = ScreensOf<typeof conkers>;
const { "page:oven": ovenPage, ...withoutOven } = conkersScreens;
declare function OtherPage(props: PageProps<{ cook: string }[]>): ReactNode;

export const slots: Screens[] = [
  { ...withoutOven, "page:oven": ovenPage },
  // @ts-expect-error: a slot is empty
  withoutOven,
  // @ts-expect-error: no such slot
  { ...conkersScreens, "page:stove": ovenPage },
  // @ts-expect-error: the kind has no panel
  { ...conkersScreens, "panel:conker": () => null },
  // @ts-expect-error: the screen reads other data than its query gives
  { ...conkersScreens, "page:oven": OtherPage },
  // @ts-expect-error: the screen takes the props of another slot
  { ...conkersScreens, board: conkersScreens["card:conker"] },
];

export const frames: ReactNode[] = [
  <GameSlot key="right" slot="page:oven" props={{ data: [] }} />,
  // @ts-expect-error: no such slot
  <GameSlot key="slot" slot="table" props={{ data: [] }} />,
  // @ts-expect-error: no such prop
  <GameSlot key="prop" slot="page:oven" props={{ rows: [] }} />,
];

export function records(facts: Facts): unknown {
  bakingRecord.put("s", { bakerId: "u" });
  // @ts-expect-error: no such field
  bakingRecord.put("s", { cookId: "u" });
  defineRecord({
    kind: "k",
    key: "id",
    version: 1,
    schema: z.object({ bakerId: z.string() }),
    // @ts-expect-error: an id is declared in a field that isn't there
    ids: ["cookId"],
  });
  // @ts-expect-error: no such field
  return bakingRecord.get(facts, "s")?.cookId;
}
