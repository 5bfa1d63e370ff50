"use client";

import clsx from "clsx";
import { Check, ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { searchEmblemsAction } from "@/app/actions/faces";
import { isRefusal } from "@/lib/rules/core/refusal";
import { plural } from "@/lib/rules/core/words";
import { COLOUR_NAMES, COLOURS, type Colour } from "@/lib/rules/faces/colours";
import { emblemSvg, type Emblem } from "@/lib/rules/faces/emblem";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { RefusalNotice } from "../ui/notice";
import { useFetched } from "../ui/use-fetched";

const TYPING_MS = 200;
const RADIO = "peer absolute inset-0 z-10 size-full cursor-pointer opacity-0";
const FOCUS = "outline-offset-2 outline-ink peer-focus-visible:outline-2";

export function EmblemImage({
  emblem,
  colour,
  className,
}: {
  emblem: Emblem;
  colour: Colour;
  className: string;
}): ReactNode {
  const src = `data:image/svg+xml,${encodeURIComponent(emblemSvg(emblem, colour))}`;
  return <img src={src} alt="" className={clsx("aspect-square rounded-[28%]", className)} />;
}

export function ColourPicker({
  colour,
  onPick,
}: {
  colour: Colour;
  onPick(colour: Colour): void;
}): ReactNode {
  return (
    <div role="radiogroup" aria-label="Colour" className="grid grid-cols-7 justify-items-center">
      {COLOUR_NAMES.map((each) => (
        <span key={each} className="relative grid size-11 shrink-0 place-items-center">
          <input
            type="radio"
            name="colour"
            aria-label={each}
            checked={each === colour}
            onChange={() => onPick(each)}
            className={RADIO}
          />
          <span
            className={clsx("grid size-8 place-items-center rounded-full", FOCUS)}
            style={{
              background: `linear-gradient(${COLOURS[each].top}, ${COLOURS[each].bottom})`,
              color: COLOURS[each].ink,
            }}
          >
            {each === colour && <Check size={18} strokeWidth={3} aria-hidden />}
          </span>
        </span>
      ))}
    </div>
  );
}

interface Props {
  picked: Emblem | null;
  colour: Colour;
  onPick(emblem: Emblem): void;
}

export function EmblemPicker({ picked, colour, onPick }: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const [wanted, setWanted] = useState({ text: "", page: 0 });
  useEffect(() => {
    const search = (): void => setWanted((old) => (old.text === typed ? old : { text: typed, page: 0 }));
    const timer = setTimeout(search, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const answer = useFetched(JSON.stringify(wanted), () => searchEmblemsAction(wanted));
  const found = answer && !isRefusal(answer) ? answer : undefined;
  const turn = (by: number, label: string, icon: ReactNode, can: boolean): ReactNode => (
    <Button
      aria-label={label}
      aria-disabled={!can}
      className="size-11 px-0! aria-disabled:opacity-40"
      onClick={() => can && setWanted({ ...wanted, page: wanted.page + by })}
    >
      {icon}
    </Button>
  );
  return (
    <div className="space-y-2">
      <div className="flex gap-1">
        <TextField
          type="search"
          label="Search emblems"
          hideLabel
          placeholder="Search: wolf, fire…"
          maxLength={100}
          className="min-w-0 flex-1"
          value={typed}
          onChange={setTyped}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        {turn(-1, "Previous emblems", <ChevronLeft size={18} />, wanted.page > 0)}
        {turn(1, "Next emblems", <ChevronRight size={18} />, Boolean(found?.more))}
      </div>
      <div className="h-44 overflow-y-auto sm:h-60">
        <p role="status" className={found?.total === 0 ? "p-4 text-center text-sm text-muted" : "sr-only"}>
          {found &&
            (found.total
              ? plural(found.total, "emblem")
              : "No emblem has that name. Try a plainer word, such as “bird”.")}
        </p>
        {isRefusal(answer) && <RefusalNotice refusal={answer} />}
        <div role="radiogroup" aria-label="Emblem" className="grid grid-cols-5 gap-1.5 p-1 sm:grid-cols-8">
          {found?.emblems.map((emblem) => {
            const words = emblem.name.replaceAll("-", " ");
            return (
              <span key={emblem.name} className="relative">
                <input
                  type="radio"
                  name="emblem"
                  aria-label={words}
                  title={words}
                  checked={emblem.name === picked?.name}
                  onChange={() => onPick(emblem)}
                  className={RADIO}
                />
                <EmblemImage
                  emblem={emblem}
                  colour={colour}
                  className={clsx("w-full ring-ink peer-checked:ring-3", FOCUS)}
                />
              </span>
            );
          })}
        </div>
      </div>
    </div>
  );
}
