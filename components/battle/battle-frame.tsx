"use client";

import { History } from "lucide-react";
import type { ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { useCampaign } from "../campaign/context";
import { Backdrop } from "../faces/backdrop";
import { BackdropButton } from "../faces/backdrop-button";
import { GameSlot } from "../games/game-slot";
import { SoundSwitch } from "../playback/sound-switch";
import { Stage } from "../playback/stage";
import { Ticker } from "../playback/ticker";
import { usePlayback } from "../playback/use-playback";
import { ChoicePanel } from "../procedure/choice-panel";
import { ChoosingProvider } from "../procedure/choosing";
import { Banners } from "../procedure/table-talk";
import type { LiveProcedure } from "../procedure/use-snapshot";
import { Waiting } from "../procedure/waiting";
import { ButtonLink } from "../ui/button";
import { PageHeader } from "../ui/card";
import { SelectField } from "../ui/fields";
import { Notice } from "../ui/notice";
import { ComputerSeats } from "./computer-seats";
import { Ending } from "./ending";
import { OrderStrip } from "./order-strip";
import { Queue } from "./queue";

/** The turn order on top, the game's board in the middle, and the viewer's choices under their thumb. */
export function BattleFrame({ live, note }: { live: LiveProcedure; note: ReactNode }): ReactNode {
  const { snapshot } = live;
  const view = snapshot.view as BattleView;
  const { href, hasComputer } = useCampaign();
  const playback = usePlayback(live);
  const views = [
    { value: "", label: "The GM's view" },
    ...snapshot.seats.map(({ id, name }) => ({ value: id, label: `As ${name}` })),
  ];
  const aside = view.result ? (
    <ButtonLink small href={`${href}/p/${snapshot.id}/replay`}>
      <History size={14} aria-hidden /> Replay
    </ButtonLink>
  ) : (
    snapshot.referee && (
      <SelectField
        label="Whose view"
        hideLabel
        options={views}
        value={snapshot.as ?? ""}
        onChange={(seat) => live.viewAs(seat || null)}
      />
    )
  );
  return (
    <ChoosingProvider live={live}>
      {/* On a wide screen the choices move to the column beside the board. */}
      <div className="lg:contents">
        <div className="mb-3 space-y-3 lg:row-span-2">
          <PageHeader
            title={snapshot.title}
            note={view.practice ? "Practice: nothing here lasts" : note}
            aside={aside}
          />
          <Banners live={live} />
          {snapshot.judgement && view.phase === "lobby" && (
            <Notice>With no GM here: {snapshot.judgement}</Notice>
          )}
          {view.result ? <Ending live={live} /> : <OrderStrip view={view} />}
          <section aria-label="Board" className="relative isolate">
            <Backdrop />
            <Stage playback={playback}>
              <GameSlot slot="board" props={{ view: playback.view }} />
            </Stage>
          </section>
          <Ticker live={live} playback={playback} openLog={() => {}} />
          <SoundSwitch />
          <BackdropButton snapshot={snapshot} />
        </div>
        {snapshot.outcome === null && (
          <div
            role="region"
            aria-label="Your turn"
            tabIndex={0}
            className="sticky bottom-0 z-20 -mx-3 max-h-[45dvh] scroll-py-2 space-y-2 overflow-y-auto rounded-t-2xl border bg-surface p-3 shadow-[0_-4px_16px_#0002] sm:mx-0 sm:rounded-2xl lg:static lg:max-h-[58vh] lg:shadow-xs"
          >
            <Waiting snapshot={snapshot} viewAs={live.viewAs} />
            <ChoicePanel moreLabel={view.viewer.gm ? "GM tools" : "More"} />
            {view.phase === "fight" && <Queue snapshot={snapshot} />}
            {hasComputer && view.phase !== "over" && <ComputerSeats snapshot={snapshot} />}
          </div>
        )}
      </div>
    </ChoosingProvider>
  );
}
