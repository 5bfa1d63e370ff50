"use client";

import { useState, type ReactNode } from "react";
import { usePerform, type DeedRequest } from "@/components/campaign/deed";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { useHydrated } from "@/components/ui/form";
import { RefusalNotice } from "@/components/ui/notice";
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

/** Chips, a box for one more, and ideas. `change` says whether it was done. */
export function WordEditor(
  props: Props & { change(word: string, has: boolean): Promise<unknown> | boolean },
): ReactNode {
  const { label, kind, words, most = MOST_ASPECTS, numbered, change } = props;
  const [typed, setTyped] = useState("");
  const ideas = kind === "aspect" ? SUGGESTED_ASPECTS : SUGGESTED_TRAITS;
  const add = async (): Promise<void> => {
    if (await change(typed.trim(), true)) setTyped((now) => (now === typed ? "" : now));
  };
  return (
    <fieldset disabled={!useHydrated()} className="space-y-2">
      <legend className="eyebrow">{label}</legend>
      <Words {...{ label, kind, words, numbered }} onRemove={(word) => void change(word, false)} />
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
                void add();
              }}
            />
            <Button aria-label={`Add ${kind}`} onClick={add}>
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
                  disabled={hasWord(words, idea)}
                  className="rounded-full!"
                  onClick={() => change(idea, true)}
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

/** Each word goes to the server by itself, and so to everyone else's screen. */
export function SharedWords({
  request,
  ...props
}: Props & { request(word: string, has: boolean): DeedRequest }): ReactNode {
  const action = usePerform();
  return (
    <div aria-busy={action.busy} className="space-y-2">
      <WordEditor {...props} change={(word, has) => action.run(request(word, has))} />
      <RefusalNotice refusal={action.refusal} />
    </div>
  );
}
