import { Lightbulb, X } from "lucide-react";
import type { ReactNode } from "react";
import type { SampleGuide } from "@/lib/server/verbs/guides/read";
import { ButtonLink } from "../ui/button";
import { HideGuide } from "./hide-guide";
import { hintOf, STEPS, type Where } from "./hints";

interface Props {
  guide: SampleGuide | null;
  href: string;
  /** The id of the scene or page that shows it. */
  here?: string;
}

/** What a newcomer does next in a sample adventure, and the way there. */
export function SampleHint({ guide, href, here }: Props): ReactNode {
  if (!guide || guide.hidden) return null;
  const { title, text, at, see } = hintOf(guide);
  const { part, step, sceneId, place, questId } = guide;
  const ways: Record<Where, { id: string; path: string; label: string }> = {
    scene: { id: sceneId, path: "journal", label: "Go to the scene" },
    place: { id: place.id, path: "world", label: `Open ${place.title}` },
    quest: { id: questId, path: "world", label: "Open the quest" },
  };
  const links = [at, see].flatMap((where) =>
    where && ways[where].id !== here ? { where, ...ways[where] } : [],
  );
  // On a page, the hint stands under what it is about, and the map would keep both off the screen.
  const spot = (where: Where): string => (where === at && at === "place" ? "#hint" : "");
  return (
    <aside
      id="hint"
      aria-label="Hint"
      className="scroll-mt-80 rounded-xl border border-info/30 bg-info/5 px-3 py-2 text-sm print:hidden"
    >
      <div className="flex items-center gap-1.5">
        <Lightbulb size={16} aria-hidden className="text-info" />
        <p className="flex-1">
          <strong>{title}</strong>{" "}
          <span className="text-xs whitespace-nowrap text-muted">
            {STEPS[part].indexOf(step) + 1} of {STEPS[part].length}
          </span>
        </p>
        <HideGuide tone="quiet" aria-label="Hide the hints" className="-my-1 -mr-2 touch:-my-2.5">
          <X size={16} />
        </HideGuide>
      </div>
      <p>{text}</p>
      <div className="mt-2 flex flex-wrap gap-1.5 empty:hidden">
        {links.map(({ where, id, path, label }) => (
          <ButtonLink
            key={id}
            small
            tone={where === at ? "primary" : "plain"}
            href={`${href}/${path}/${id}${spot(where)}`}
          >
            {label}
          </ButtonLink>
        ))}
        {step === "end" && (
          <ButtonLink small href="/?start#start">
            Pick what comes next
          </ButtonLink>
        )}
      </div>
    </aside>
  );
}
