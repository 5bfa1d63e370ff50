import type { JSXElementConstructor } from "react";
import type { output } from "zod";
import type { Battle } from "@/lib/rules/core/battle/define";
import type { Game } from "@/lib/rules/core/game";
import type { SheetKind } from "@/lib/rules/core/sheet";
import type {
  BoardProps,
  BuilderProps,
  CardProps,
  CombatantProps,
  LayoutProps,
  PageProps,
  PanelProps,
  PlacementProps,
  TurnProps,
} from "./screens";
import type { DataOf, Offering, QueryId } from "./types";

type KindOf<G extends Game> = G["sheetKinds"][number];
type SheetDataOf<Kind extends SheetKind> = output<Kind["schema"]>;
type ExtraOf<Kind extends SheetKind> = Parameters<Kind["check"]>[1]["extra"];
type PanelOf<Kind extends SheetKind> = NonNullable<ReturnType<NonNullable<Kind["panel"]>>>;
type BattleOf<G extends Game> = G["battle"] extends Battle<infer Types> ? Types : never;
type ShownBy<G extends Game> = NonNullable<G["placements"]["tab"]>[number];
type SetupDataOf<G extends Game> = DataOf<G, NonNullable<G["placements"]["setup"]>>;

export type PageSlots<G extends Offering, Shown extends QueryId<G>> = {
  [Id in Shown as `page:${Id}`]: PageProps<Exclude<DataOf<G, Id>, null>>;
};

/** The slots that a game must fill, each with its props. */
type RequiredSlots<G extends Game> = {
  [Kind in KindOf<G> as `builder:${Kind["id"]}`]: BuilderProps<SheetDataOf<Kind>, ExtraOf<Kind>>;
} & {
  [Kind in KindOf<G> as `card:${Kind["id"]}`]: CardProps<SheetDataOf<Kind>, ExtraOf<Kind>>;
} & {
  [Kind in Extract<KindOf<G>, { panel: unknown }> as `panel:${Kind["id"]}`]: PanelProps<
    SheetDataOf<Kind>,
    PanelOf<Kind>
  >;
} & PageSlots<G, ShownBy<G>> & { board: BoardProps<BattleOf<G>["view"]> };

/** Those that it may leave empty. A procedure without a screen is shown as its `brief`. */
type OptionalSlots<G extends Game> = {
  [Other in G["procedures"][number] as `procedure:${Other["id"]}`]: { view: ReturnType<Other["view"]> };
} & {
  layout: LayoutProps<BattleOf<G>["layout"], SetupDataOf<G>, BattleOf<G>["placement"]>;
  placement: PlacementProps<BattleOf<G>["layout"], BattleOf<G>["placement"]>;
  combatant: CombatantProps<BattleOf<G>["view"]>;
  turn: TurnProps<BattleOf<G>["view"]>;
  /** In the menu of a post of the viewer's own that everyone can read. */
  post: { postId: string; body: string; close(): void };
  /** Among the ways on from a closed battle. */
  onward: BoardProps<BattleOf<G>["view"]> & { procedureId: string };
};

export type ScreensFor<Slots> = { [Name in keyof Slots]: JSXElementConstructor<Slots[Name]> };

/** One game's components, each wrapped in `next/dynamic` so that a page loads only those that it shows. */
export type ScreensOf<G extends Game> = ScreensFor<RequiredSlots<G>> & Partial<ScreensFor<OptionalSlots<G>>>;

/** The slots as the shared frames see them, whatever the game. */
export type Slots = RequiredSlots<Game> &
  OptionalSlots<Game> &
  Record<`panel:${string}`, PanelProps<SheetDataOf<SheetKind>, unknown>>;
