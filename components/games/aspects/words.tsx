import clsx from "clsx";
import { EyeOff, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Mon } from "@/lib/rules/aspects/sheets";

const CHIP = "inline-flex min-h-8 max-w-full items-center gap-1.5 rounded-full px-3 text-sm font-semibold";
const LOOKS = { aspect: "bg-accent text-on-accent", trait: "border border-edge bg-surface" };

interface Props {
  label: string;
  words: string[];
  kind: keyof typeof LOOKS;
  /** With the face of the die that rolls each. */
  numbered?: boolean;
  onRemove?(word: string): void;
}

export function Words({ label, words, kind, numbered, onRemove }: Props): ReactNode {
  if (words.length === 0) return null;
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1.5">
      {words.map((word, index) => (
        <li key={word} className={clsx(CHIP, LOOKS[kind], onRemove && "pr-1")}>
          {numbered && <span className="text-xs text-muted">{index + 1}</span>}
          {word}
          {onRemove && (
            <button
              type="button"
              aria-label={`Remove ${word}`}
              onClick={() => onRemove(word)}
              className="grid size-6 shrink-0 place-items-center rounded-full hover:bg-black/15 touch:-mr-3 touch:size-11"
            >
              <X size={14} />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** Whoever was sent a hidden trait sees it here. All others see only that there is one. */
export function Traits({ traits, traitHidden }: Pick<Mon, "traits" | "traitHidden">): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <Words label="Traits" kind="trait" words={traits} />
      {traitHidden && (
        <span className={clsx(CHIP, "border border-dashed border-edge text-muted")}>
          <EyeOff size={14} aria-hidden /> Its trait is a secret
        </span>
      )}
    </div>
  );
}
