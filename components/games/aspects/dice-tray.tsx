"use client";

import { useEffect, useRef, useState, type ComponentType, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { useDiceDeeds, type DiceDeeds } from "@/components/campaign/dice-deed";
import { Button } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { Chips } from "@/components/ui/chips";
import { CheckField, SelectField } from "@/components/ui/fields";
import { PipDice } from "@/components/ui/pip-dice";
import { Ago } from "@/components/ui/time";
import type { ShownRoll } from "@/lib/rules/aspects/checks";
import type { KnownMon } from "@/lib/rules/aspects/pages";
import {
  advantageName,
  checkChance,
  MIDDLES,
  opposedOdds,
  rivalNames,
  TARGET_NAMES,
  TARGETS,
  type Difficulty,
} from "@/lib/rules/aspects/rolls";
import { aspectsOf } from "@/lib/rules/aspects/aspects-of";
import { calledBy } from "@/lib/rules/aspects/called";
import { isRefusal } from "@/lib/rules/core/refusal";
import { percent } from "@/lib/rules/core/words";
import { ToldRoll } from "./told-roll";
import { Words } from "./words";
import { deed, useQuery } from "./tools";

const ROLL_BUTTON = "rounded-xl border border-accent/50 bg-surface shadow-xs transition hover:bg-accent/10";
const MODES = [
  { value: "check", label: "Check" },
  { value: "opposed", label: "Opposed roll" },
];

interface Tray {
  mons: KnownMon[];
  dice: DiceDeeds;
  sceneId?: string;
}

/** The name of the picked mon, if any, and its picker, which shows the aspects to judge by. */
function useMon(label: string, mons: KnownMon[], initial = ""): [string, ReactNode] {
  const [id, setId] = useState<string | null>(null);
  const mon = mons.find((each) => each.id === (id ?? initial));
  const options = mons.map(({ id, data, wild, keeper }) => ({
    value: id,
    label: wild ? `${data.name} (wild)` : calledBy(data, keeper),
  }));
  const picker = mons.length > 0 && (
    <div className="space-y-1.5">
      <SelectField
        label={label}
        options={[{ value: "", label: "Someone else" }, ...options]}
        value={mon?.id ?? ""}
        onChange={setId}
      />
      {mon && <Words label={`${mon.data.name}'s aspects`} kind="aspect" words={aspectsOf(mon.data)} />}
    </div>
  );
  return [mon ? calledBy(mon.data, mon.keeper).slice(0, 60) : "", picker];
}

const ownMon = (mons: KnownMon[]): string | undefined => mons.find(({ mine, wild }) => mine && !wild)?.id;

function CheckButtons({ mons, dice, sceneId }: Tray): ReactNode {
  const { gm } = useCampaign();
  const [who, picker] = useMon("Who tries?", mons, ownMon(mons));
  const [degrees, setDegrees] = useState(false);
  const roll = (difficulty: Difficulty): void =>
    dice.roll(deed("check", { who, difficulty, degrees, sceneId }));
  return (
    <>
      {picker}
      <div className="grid grid-cols-5 gap-1">
        {TARGETS.map((target) => (
          <button
            key={target}
            type="button"
            {...dice.button}
            className={`${ROLL_BUTTON} flex flex-col px-0.5 py-2`}
            onClick={() => roll(target)}
          >
            <span aria-hidden className="self-center">
              <PipDice faces={[target]} className="size-9" />
            </span>
            <span className="text-2xl font-extrabold text-accent">{target}+</span>{" "}
            <span className="text-sm font-semibold">{percent(checkChance(target))}</span>{" "}
            <span className="text-xs leading-tight text-muted">{TARGET_NAMES[target]}</span>
          </button>
        ))}
      </div>
      <CheckField
        label="Add a d3 for complications, boons and criticals"
        value={degrees}
        onChange={setDegrees}
      />
      {gm && (
        <div className="flex flex-wrap gap-2">
          <Button small {...dice.button} onClick={() => roll("easy")}>
            Easy: it works
          </Button>
          <Button small {...dice.button} onClick={() => roll("impossible")}>
            Impossible: it fails
          </Button>
        </div>
      )}
    </>
  );
}

function OpposedButtons({ mons, dice, sceneId }: Tray): ReactNode {
  const [a, first] = useMon("Mon A", mons, ownMon(mons));
  const [b, second] = useMon("Mon B", mons, mons.findLast(({ wild }) => wild)?.id);
  const names = rivalNames(a, b);
  return (
    <>
      <div className="grid grid-cols-2 gap-2 empty:hidden">
        {first}
        {second}
      </div>
      <div className="grid gap-1">
        {MIDDLES.map((middle) => (
          <button
            key={middle}
            type="button"
            {...dice.button}
            className={`${ROLL_BUTTON} px-3 py-1.5 text-left`}
            onClick={() => dice.roll(deed("opposed", { a, b, middle, sceneId }))}
          >
            <span className="block text-sm font-semibold">{advantageName(middle, ...names)}</span>{" "}
            <span className="block text-xs text-muted">{opposedOdds(middle, ...names)}</span>
          </button>
        ))}
      </div>
    </>
  );
}

/** Fetches every mon, where the page came with the newest alone. */
function WithEveryMon({ Buttons, ...tray }: Tray & { Buttons: ComponentType<Tray> }): ReactNode {
  const whole = useQuery("explore");
  return <Buttons {...tray} mons={whole && !isRefusal(whole) ? whole.data.mons : tray.mons} />;
}

type Props = Omit<Tray, "dice"> & { roll: ShownRoll | null; partial: boolean };

export function DiceTray({ roll, partial, ...tray }: Props): ReactNode {
  const [everyMon, setEveryMon] = useState(false);
  const dice = useDiceDeeds();
  const [mode, setMode] = useState("check");
  const plays = useCampaign().me.role !== "spectator";
  const latest = useRef<HTMLDivElement>(null);
  const rolling = dice.button["aria-busy"];
  const rolled = useRef(false);
  // On a phone, one's own result lands below the screen.
  useEffect(() => void (rolled.current ||= rolling), [rolling]);
  useEffect(() => {
    if (rolled.current) latest.current?.scrollIntoView({ block: "nearest" });
    rolled.current = false;
  }, [roll?.at]);
  const Buttons = mode === "check" ? CheckButtons : OpposedButtons;
  return (
    <Panel
      title="Dice"
      note={plays ? "The GM says how hard it is. Tap to roll." : "The latest roll shows here."}
    >
      {plays && (
        <>
          <Chips label="Kind of roll" hideLabel chips={MODES} picked={[mode]} onToggle={setMode} />
          {everyMon ? <WithEveryMon {...{ ...tray, dice, Buttons }} /> : <Buttons {...tray} dice={dice} />}
          {partial && !everyMon && (
            <Button small tone="quiet" onClick={() => setEveryMon(true)}>
              List older mons too
            </Button>
          )}
          {dice.controls}
        </>
      )}
      <div ref={latest} role="status" aria-label="Latest roll" className="scroll-mb-16">
        {roll && (
          <ToldRoll key={roll.at} told={roll}>
            <p className="w-full text-xs text-muted">
              {roll.by}, <Ago at={roll.at} />
            </p>
          </ToldRoll>
        )}
      </div>
    </Panel>
  );
}
