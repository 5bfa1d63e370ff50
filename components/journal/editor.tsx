"use client";

import clsx from "clsx";
import { AtSign, Bold, Dices, EyeOff, ImagePlus, Italic, Quote } from "lucide-react";
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { addPictureAction } from "@/app/actions/journal";
import { refuse } from "@/lib/rules/core/refusal";
import { MOST_BYTES, TOO_LARGE } from "@/lib/rules/faces/uploads";
import { Button } from "../ui/button";
import { RefusalNotice } from "../ui/notice";
import { Portrait } from "../ui/portrait";
import { useAction } from "../ui/use-action";
import { quoteLines, typeApart, typeInto, wrap } from "./typing";
import { useLinks, useMentions, type Suggestion } from "./use-completion";

interface Props {
  label: string;
  sceneId: string;
  value: string;
  placeholder?: string;
  onChange(text: string): void;
}

type Box = HTMLTextAreaElement;

const MARKS = [
  { label: "Bold", Icon: Bold, key: "b", mark: (box: Box) => wrap(box, "**", "**", "bold") },
  { label: "Italic", Icon: Italic, key: "i", mark: (box: Box) => wrap(box, "*", "*", "italic") },
  { label: "Quotation", Icon: Quote, mark: quoteLines },
  { label: "Spoiler", Icon: EyeOff, mark: (box: Box) => wrap(box, "||", "||", "spoiler") },
  { label: "Roll dice", Icon: Dices, mark: (box: Box) => wrap(box, "[[", "]]", "2d6") },
  { label: "Mention", Icon: AtSign, mark: (box: Box) => typeApart(box, "@", " ") },
];

const TOOL = "flex-1 px-0! sm:w-9 sm:flex-none touch:min-w-0!";

/** A box for Markdown, with a toolbar, completion of names, and pictures by paste, drop or upload. */
export function Editor({ label, sceneId, value, placeholder, onChange }: Props): ReactNode {
  const box = useRef<Box>(null);
  const file = useRef<HTMLInputElement>(null);
  const listId = useId();
  const upload = useAction();
  // Null while the box isn't being typed in, or its suggestions have been waved away.
  const [caret, setCaret] = useState<number | null>(null);
  const [active, setActive] = useState(0);
  const suggestions = [
    ...useLinks(value, caret),
    ...useMentions(sceneId, caret === null ? "" : value.slice(0, caret)),
  ];
  const current = suggestions[active % suggestions.length];
  const complete = ({ text, start, end }: Suggestion): void =>
    void (box.current && typeInto(box.current, text, start, end));

  const addPictures = (files: File[]): void =>
    void upload.run(async () => {
      for (const picture of files) {
        const added =
          picture.size > MOST_BYTES
            ? refuse(null, TOO_LARGE)
            : await addPictureAction({ sceneId, file: picture });
        if (!("markdown" in added)) return added;
        if (box.current) typeApart(box.current, `${added.markdown}\n\n`, "\n\n");
      }
    });
  const takeFiles = (event: { preventDefault(): void }, { files }: DataTransfer): void => {
    if (files.length === 0) return;
    event.preventDefault();
    addPictures([...files]);
  };
  const onKeyDown = (event: KeyboardEvent<Box>): void => {
    const { key, currentTarget, ctrlKey, metaKey } = event;
    const commands: Record<string, (() => void) | undefined> =
      ctrlKey || metaKey
        ? {
            Enter: () => currentTarget.form?.requestSubmit(),
            ...Object.fromEntries(MARKS.map((each) => [each.key, () => each.mark(currentTarget)])),
          }
        : current
          ? {
              ArrowDown: () => setActive(active + 1),
              ArrowUp: () => setActive(active + suggestions.length - 1),
              Enter: () => complete(current),
              Tab: () => complete(current),
              Escape: () => setCaret(null),
            }
          : {};
    if (!commands[key] || event.nativeEvent.isComposing) return;
    event.preventDefault();
    commands[key]();
  };
  return (
    <div className="space-y-1">
      <textarea
        ref={box}
        aria-label={label}
        aria-autocomplete="list"
        aria-controls={current && listId}
        aria-activedescendant={current && `${listId}-${suggestions.indexOf(current)}`}
        className="input block field-sizing-content max-h-[50dvh] min-h-24! leading-relaxed sm:text-base!"
        rows={4}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
          setCaret(target.selectionStart);
          setActive(0);
          upload.clear();
        }}
        onSelect={({ currentTarget }) => caret !== null && setCaret(currentTarget.selectionStart)}
        onBlur={() => setCaret(null)}
        onKeyDown={onKeyDown}
        // A word processor puts a picture of its text on the clipboard too.
        onPaste={(event) =>
          event.clipboardData.types.includes("text/plain") || takeFiles(event, event.clipboardData)
        }
        onDrop={(event) => takeFiles(event, event.dataTransfer)}
      />
      {/* The box keeps the focus, and a phone its keyboard. */}
      <div onMouseDown={(event) => event.preventDefault()} className="-mx-1 flex h-9 touch:h-11">
        {current ? (
          <div
            id={listId}
            role="listbox"
            aria-label="Names"
            tabIndex={-1}
            className="flex gap-1 overflow-x-auto px-1"
          >
            {suggestions.map((each, index) => (
              <div
                key={index}
                id={`${listId}-${index}`}
                role="option"
                aria-selected={each === current}
                onClick={() => complete(each)}
                className={clsx(
                  "flex shrink-0 cursor-pointer items-center gap-1.5 rounded-lg border px-2 text-sm font-semibold",
                  each === current && "border-accent bg-accent/10",
                )}
              >
                {each.sheetId && <Portrait sheetId={each.sheetId} size={24} />}
                {each.label} <span className="text-xs font-normal text-muted">{each.note}</span>
              </div>
            ))}
          </div>
        ) : (
          <div role="group" aria-label="Marks" className="flex flex-1">
            {MARKS.map(({ label: name, Icon, mark }) => (
              <Button
                key={name}
                small
                tone="quiet"
                aria-label={name}
                title={name}
                className={TOOL}
                onClick={() => box.current && mark(box.current)}
              >
                <Icon size={18} />
              </Button>
            ))}
            <Button
              small
              tone="quiet"
              aria-label="Add a picture"
              title="Add a picture"
              aria-busy={upload.busy}
              className={TOOL}
              onClick={() => file.current?.click()}
            >
              <ImagePlus size={18} className={clsx(upload.busy && "animate-pulse")} />
            </Button>
          </div>
        )}
      </div>
      <input
        ref={file}
        type="file"
        accept="image/*"
        multiple
        hidden
        onChange={({ target }) => {
          addPictures([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      <RefusalNotice refusal={upload.refusal} />
      {upload.busy && (
        <p role="status" className="text-xs text-muted">
          Adding the picture…
        </p>
      )}
    </div>
  );
}
