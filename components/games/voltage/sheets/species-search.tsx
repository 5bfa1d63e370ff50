"use client";

import clsx from "clsx";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { FieldFrame } from "@/components/ui/fields";
import type { Species } from "@/lib/rules/voltage/pokedex";
import { TypeList } from "../pieces";
import { useDex } from "./dex";

const SHOWN = 7;

interface Props {
  label?: string;
  value: string;
  onType(text: string): void;
  onPick(species: Species): void;
}

export function SpeciesSearch({ label = "Species", value, onType, onPick }: Props): ReactNode {
  const dex = useDex();
  const [open, setOpen] = useState(false);
  const [cursor, setCursor] = useState(0);
  const found = open ? dex.search(value).slice(0, SHOWN) : [];
  const pick = (species: Species | undefined): void => {
    setOpen(false);
    if (species) onPick(species);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && found.length > 0) setCursor((cursor + step + found.length) % found.length);
    else if (step) setOpen(true);
    else if (event.key === "Enter" && open) pick(found[cursor]);
    else if (event.key === "Escape") setOpen(false);
    else return;
    event.preventDefault();
  };
  return (
    <FieldFrame label={label} field="species">
      {(wiring) => (
        <div className="relative">
          <input
            {...wiring}
            className="input"
            role="combobox"
            autoComplete="off"
            aria-autocomplete="list"
            aria-expanded={found.length > 0}
            aria-controls={`${wiring.id}-list`}
            aria-activedescendant={found[cursor] && `${wiring.id}-${cursor}`}
            placeholder="Search by name, number or type"
            maxLength={40}
            value={value}
            onKeyDown={onKeyDown}
            onClick={() => setOpen(true)}
            onBlur={() => open && pick(dex.find(value))}
            onChange={({ target }) => {
              onType(target.value);
              setCursor(0);
              setOpen(true);
            }}
          />
          <ul
            id={`${wiring.id}-list`}
            role="listbox"
            aria-label="Matches"
            hidden={found.length === 0}
            className="absolute inset-x-0 top-full z-30 mt-1 rounded-xl border bg-surface p-1 shadow-lg"
          >
            {found.map((species, index) => (
              <li
                key={species.name}
                id={`${wiring.id}-${index}`}
                role="option"
                aria-selected={index === cursor}
                // The field keeps the focus, or its blur would close the list before the click lands.
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => pick(species)}
                className={clsx(
                  "flex min-h-10 cursor-pointer items-center gap-2 rounded-lg px-2 text-sm hover:bg-sunken",
                  index === cursor && "bg-sunken",
                )}
              >
                <span className="w-7 shrink-0 text-xs text-muted tabular-nums">{species.number || "★"}</span>{" "}
                <span className="flex-1 font-semibold">{species.name}</span>{" "}
                <TypeList types={species.types} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </FieldFrame>
  );
}
