"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import type { BattleView } from "@/lib/rules/core/battle/types";
import { sum } from "@/lib/rules/core/words";
import { Face } from "../battle/face";
import { Button } from "../ui/button";
import { Drawer } from "../ui/drawer";
import { HitMark } from "./hit-mark";
import { hitsViewer, sentenceOf, type Moment } from "@/lib/rules/play/moments";
import { folded, shortList } from "./short-list";

interface Props {
  moments: Moment[];
  view: BattleView;
  onClose(): void;
  openLog(): void;
}

function Item({ moment, times, view }: { moment: Moment; times: number; view: BattleView }): ReactNode {
  const hit = hitsViewer(moment, view);
  const text = sentenceOf(moment);
  const by = moment.lines[0].cue?.by?.[0];
  const actor = view.tokens.find(({ name }) =>
    by ? name === by : [" ", ":", "'"].some((next) => text.startsWith(name + next)),
  );
  return (
    <li className={clsx("flex items-center gap-2 rounded-xl px-2 py-1.5", hit && "bg-bad/10 font-semibold")}>
      <span className="w-8 shrink-0">{actor && <Face view={view} token={actor} className="h-8" />}</span>
      <p>
        {hit && <HitMark />}
        {text}
        {times > 1 && <strong className="whitespace-nowrap"> ({times} times)</strong>}
      </p>
    </li>
  );
}

/** What the viewer missed, oldest first. */
export default function Recap({ moments, view, onClose, openLog }: Props): ReactNode {
  const times = folded(moments);
  const listed = shortList([...times.keys()], view);
  const left = moments.length - sum(listed.map((moment) => times.get(moment) ?? 1));
  return (
    <Drawer title="Since your last turn" onClose={onClose}>
      <ol className="-mx-2 space-y-0.5 text-sm leading-snug">
        {listed.map((moment, index) => (
          <Item key={index} moment={moment} times={times.get(moment) ?? 1} view={view} />
        ))}
      </ol>
      <Button
        className="w-full"
        onClick={() => {
          onClose();
          openLog();
        }}
      >
        Whole log{left > 0 && `, with ${left} more`}
      </Button>
    </Drawer>
  );
}
