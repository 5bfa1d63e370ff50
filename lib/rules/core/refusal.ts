/** What kind of refusal it is, for programs. docs/api.md says what each means. */
export const REFUSAL_CODES = [
  "rule",
  "invalid",
  "forbidden",
  "notFound",
  "stale",
  "needsDice",
  "busy",
  "fault",
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Why something may not be done: a sentence that a player can act on, its kind, and the rule if there is one. */
export interface Refusal {
  refused: string;
  code: RefusalCode;
  rule: string | null;
  /** Seconds after which the same request may succeed. */
  retryAfter?: number;
}

/** A refusal that a rule makes. With no rule, the input was at fault. */
export function refuse(rule: string | null, sentence: string): Refusal {
  return { refused: sentence, code: rule === null ? "invalid" : "rule", rule };
}

/** A refusal that is no rule's. */
export function decline(code: Exclude<RefusalCode, "rule">, sentence: string): Refusal {
  return { refused: sentence, code, rule: null };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}

/** The trouble is the server's, and says nothing of the request. */
export function isServerTrouble({ code }: Refusal): boolean {
  return code === "fault" || code === "busy";
}
