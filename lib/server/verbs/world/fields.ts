import * as z from "zod";
import { renderMarkdown } from "@/lib/rules/text/markdown";
import { MAP_SPAN } from "@/lib/rules/world/page";
import { id, line } from "../../core/ids";
import { LIMITS } from "../../core/limits";

export const title = line("The title", 120);

/** "all", or the members who may know besides the GMs. */
export const audience = z.union([z.literal("all"), z.array(id).max(LIMITS.members)]);

const along = z.int().min(0, "That is off the map.").max(MAP_SPAN, "That is off the map.");
export const spot = z.object({ x: along, y: along });

/** The member whose view a GM asks for. */
export const seenAs = id.optional();

/** Markdown, which may be empty. */
export function prose(what: string, most: number): z.ZodType<string, string> {
  return z
    .string()
    .max(most, `${what} can have at most ${most.toLocaleString("en")} characters. Split it in two.`)
    .transform((text) =>
      text
        .replace(/\r\n?/g, "\n")
        .replace(/^\uFEFF/, "")
        .trimEnd(),
    )
    .superRefine((text, context) => {
      const { excess } = renderMarkdown(text);
      if (excess) context.addIssue(excess);
    });
}

export const pageText = prose("A page", LIMITS.postCharacters);
export const passageText = prose("A secret", LIMITS.passageCharacters).refine(
  Boolean,
  "Write the secret first.",
);
