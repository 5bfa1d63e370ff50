import type { BattleView } from "@/lib/rules/core/battle/types";
import type { Offer } from "@/lib/rules/core/choice";
import type { Sheet, SheetContext, SheetData } from "@/lib/rules/core/sheet";

/**
 * The fields alone, inside a `<Checked>` that runs the kind's `check`. The frame around them saves,
 * submits, and offers a random build.
 */
export interface BuilderProps<Data extends SheetData, Extra = unknown> {
  data: Data;
  onChange(data: Data): void;
  context: SheetContext<Extra>;
  /** The owner is editing an approved sheet: show only what `withProse` keeps. */
  proseOnly: boolean;
}

/** The body of the trading card. The frame draws its portrait, name and summary line. */
export interface CardProps<Data extends SheetData, Extra = unknown> {
  sheet: Sheet<Data>;
  /** `extra` is null when the sheet is concealed. */
  context: SheetContext<Extra | null>;
  /** The viewer was sent the sheet's `publicData`. */
  concealed: boolean;
}

export interface PanelProps<Data extends SheetData, Panel> {
  sheet: Sheet<Data>;
  data: Panel;
}

export interface LayoutProps<Layout, Data = unknown, Placement = unknown> {
  layout: Layout;
  /** `move` keeps combatants where they were put, if the change gives places other ids. */
  onChange(layout: Layout, move?: (placement: Placement) => Placement): void;
  /** From the query that is placed at "setup", if there is one. */
  data: Data;
}

export interface PlacementProps<Layout, Placement> {
  layout: Layout;
  placement: Placement;
  onChange(placement: Placement): void;
  /** Whose place this is. */
  name: string;
  sheetKind: string;
}

export interface BoardProps<Board> {
  view: BattleView<Board>;
}

/** All that the viewer knows of one combatant. */
export interface CombatantProps<Board> extends BoardProps<Board> {
  id: string;
}

/** The main choices of one decision, in a `TurnLayout`. The frame lists them all under More. */
export interface TurnProps<Board> extends BoardProps<Board> {
  offers: Offer[];
}

export interface PageProps<Data> {
  data: Data;
  /** Where a tool of a scene or battle is being shown. */
  sceneId?: string;
  procedureId?: string;
}
