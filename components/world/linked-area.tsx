"use client";

import clsx from "clsx";
import { useRef, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { linkAt } from "@/lib/rules/world/typing";
import { Button } from "../ui/button";
import { TextArea } from "../ui/fields";
import { useLinkOffers } from "./use-link-offers";

/** A box for Markdown, which offers names after `[[`. */
export function LinkedArea(props: ComponentProps<typeof TextArea>): ReactNode {
  const { value, onChange } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState<number | null>(null);
  const [cursor, setCursor] = useState(0);
  const open = caret === null ? undefined : linkAt(value, caret);
  const offers = useLinkOffers(open?.typed);
  const pick = (link: string | undefined): void => {
    if (!open || !link) return;
    flushSync(() => onChange(value.slice(0, open.start) + link + value.slice(open.end)));
    const after = open.start + link.length;
    box.current?.focus();
    box.current?.setSelectionRange(after, after);
    setCaret(null);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (offers.length === 0 || event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setCursor((cursor + step + offers.length) % offers.length);
    else if (event.key === "Enter") pick((offers[cursor] ?? offers[0])?.link);
    else if (event.key === "Escape") setCaret(null);
    else return;
    event.preventDefault();
  };
  return (
    <div className="space-y-1">
      <TextArea
        {...props}
        ref={box}
        onKeyDown={onKeyDown}
        onChange={(text) => {
          onChange(text);
          setCaret(box.current?.selectionStart ?? null);
          setCursor(0);
        }}
        onClick={() => setCaret(null)}
      />
      <div
        role="group"
        aria-label="Names to link"
        aria-live="polite"
        className="flex flex-wrap gap-1 empty:hidden"
      >
        {offers.map(({ name, label, link }, index) => (
          <Button
            key={link}
            small
            className={clsx(index === cursor && "border-accent")}
            onClick={() => pick(link)}
          >
            {name} <span className="text-xs font-normal text-muted">{label}</span>
          </Button>
        ))}
      </div>
    </div>
  );
}
