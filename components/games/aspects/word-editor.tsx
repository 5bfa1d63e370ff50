"use client";

import { useState, type ReactNode } from "react";
import { useDeedCall, useDraftName, type DeedRequest } from "@/components/campaign/deed";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { useHydrated } from "@/components/ui/form";
import { RefusalNotice } from "@/components/ui/notice";
import { Unsent } from "@/components/ui/unsent";
import { useLines } from "@/components/ui/use-lines";
import { useTaps } from "@/components/ui/use-taps";
import {
  hasWord,
  MOST_ASPECTS,
  SUGGESTED_ASPECTS,
  SUGGESTED_TRAITS,
  WORD_LENGTH,
} from "@/lib/rules/aspects/vocabulary";
import { Words } from "./words";

interface Props {
  label: string;
  kind: "aspect" | "trait";
  words: string[];
  most?: number;
  numbered?: boolean;
}

interface BoxProps extends Props {
  typed: string;
  setTyped(text: string): void;
  /** Adds an idea, or else what is typed. */
  add(idea?: string): void;
  remove(word: string): void;
  /** Those that are on their way. */
  coming?: string[];
}

/** Chips, a box for one more, and ideas. */
function WordBox(props: BoxProps): ReactNode {
  const {
    label,
    kind,
    words,
    most = MOST_ASPECTS,
    numbered,
    typed,
    setTyped,
    add,
    remove,
    coming = [],
  } = props;
  const ideas = kind === "aspect" ? SUGGESTED_ASPECTS : SUGGESTED_TRAITS;
  return (
    <fieldset disabled={!useHydrated()} className="space-y-2">
      <legend className="eyebrow">{label}</legend>
      <Words {...{ label, kind, words, numbered }} onRemove={remove} />
      {(words.length < most || typed !== "") && (
        <>
          <div className="flex gap-2">
            <TextField
              label={`New ${kind}`}
              hideLabel
              placeholder={kind === "aspect" ? "What is it good at?" : "What is it like?"}
              className="flex-1"
              maxLength={WORD_LENGTH}
              autoComplete="off"
              value={typed}
              onChange={setTyped}
              onKeyDown={(event) => {
                if (event.key !== "Enter") return;
                event.preventDefault();
                add();
              }}
            />
            <Button aria-label={`Add ${kind}`} onClick={() => add()}>
              Add
            </Button>
          </div>
          <details>
            <summary className="py-1 text-sm text-muted">Ideas for {kind}s</summary>
            <div className="flex flex-wrap gap-1">
              {ideas.map((idea) => (
                <Button
                  key={idea}
                  small
                  disabled={hasWord([...words, ...coming], idea)}
                  className="rounded-full!"
                  onClick={() => add(idea)}
                >
                  {idea}
                </Button>
              ))}
            </div>
          </details>
        </>
      )}
    </fieldset>
  );
}

/** The words of a sheet in the builder. `change` says whether it was done. */
export function WordEditor({
  change,
  ...props
}: Props & { change(word: string, has: boolean): boolean }): ReactNode {
  const [typed, setTyped] = useState("");
  const add = (idea?: string): void => {
    if (change(idea ?? typed.trim(), true) && idea === undefined) setTyped("");
  };
  return <WordBox {...props} {...{ typed, setTyped, add }} remove={(word) => change(word, false)} />;
}

/** Each word goes to the server by itself, and so to everyone else's screen. */
export function SharedWords({
  request,
  ...props
}: Props & { request(word: string, has: boolean): DeedRequest }): ReactNode {
  const call = useDeedCall();
  const lines = useLines(useDraftName(request("", true)), (word, key) =>
    call(request(word.trim(), true), key),
  );
  const removals = useTaps();
  return (
    <div className="space-y-2">
      <WordBox
        {...props}
        typed={lines.text}
        setTyped={lines.setText}
        add={lines.send}
        coming={lines.sending}
        remove={(word) => removals.run((key) => call(request(word, false), key))}
      />
      <Unsent lines={lines} />
      <RefusalNotice refusal={removals.refusal} />
    </div>
  );
}
