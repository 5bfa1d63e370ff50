import type { ReactNode } from "react";
import type { Roll } from "@/lib/rules/core/dice";
import { escapeHtml, renderMarkdown } from "@/lib/rules/text/markdown";
import { fillSlots } from "@/lib/rules/text/slots";
import { placeRolls } from "@/lib/rules/text/typed-rolls";
import { RollLine } from "../procedure/roll-line";
import { Markdown } from "../ui/markdown";

/** Its parts are of a kind that no user's text can make, so a roll can't be forged. */
function rollHtml({ label, purpose, faces, total = "", hitOn = Infinity, secret, late }: Roll): string {
  const part = (name: string, text: string): string =>
    `<span class="roll-${name}">${escapeHtml(text)}</span>`;
  const parts = [
    part("name", label ? `${label}: ${purpose}` : purpose),
    ...faces.map((face) => part(face >= hitOn ? "hit" : "face", String(face))),
    part("total", `= ${total}`),
    secret && part("note", "secret"),
    late && part("note", "added by an edit"),
  ];
  return `<span class="roll" role="group" aria-label="Roll">${parts.filter(Boolean).join(" ")}</span>`;
}

/** A post's Markdown, with each roll in its sentence. One whose words have been edited away is listed under it. */
export function PostText({ body, rolls }: { body: string; rolls: Roll[] }): ReactNode {
  const { text, placed } = placeRolls(body, rolls);
  const { html } = renderMarkdown(text);
  const shown = new Set<Roll>();
  const filled = fillSlots(html ?? "", (index) => {
    const roll = placed[index];
    if (!roll || shown.has(roll)) return "";
    shown.add(roll);
    return rollHtml(roll);
  });
  const apart = rolls.filter((roll) => !shown.has(roll));
  return (
    <>
      {html === undefined ? (
        <Markdown>{body}</Markdown>
      ) : (
        <div className="markdown" dangerouslySetInnerHTML={{ __html: filled }} />
      )}
      {apart.length > 0 && (
        <div
          role="group"
          aria-label="Other rolls of this post"
          className="space-y-1 rounded-xl bg-sunken p-2"
        >
          {apart.map((roll, index) => (
            <RollLine key={index} roll={roll} />
          ))}
        </div>
      )}
    </>
  );
}
