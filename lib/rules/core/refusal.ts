/** Why something may not be done: the rule, and a sentence that a player can act on. */
export interface Refusal {
  refused: string;
  rule: string | null;
}

export function refuse(rule: string | null, sentence: string): Refusal {
  return { refused: sentence, rule };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}
