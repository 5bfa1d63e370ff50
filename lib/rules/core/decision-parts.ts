import type { Offer } from "./choice";
import type { Decision } from "./procedure";

/** One of the decisions that a viewer can answer, or can still change. */
export interface Part {
  decision: string;
  seat: string | null;
  prompt: string;
  pending: boolean;
}

/** Those that are pending come first. */
export function partsOf(offers: Offer[], waitingOn: Decision[]): Part[] {
  const parts = new Map<string, Part>();
  for (const { decision, seat, group } of offers) {
    if (decision === null || parts.has(decision)) continue;
    const prompt = waitingOn.find(({ id }) => id === decision)?.prompt;
    parts.set(decision, { decision, seat, prompt: prompt ?? group, pending: prompt !== undefined });
  }
  return [...parts.values()].toSorted((a, b) => Number(b.pending) - Number(a.pending));
}

/**
 * This part's offers, and then those that can be made at any time. Of these, two with one label say whose they are.
 * An answered part's offers stand aside, until the viewer is `changing` the answer.
 */
export function offersOf(offers: Offer[], part: Part | undefined, changing = false): Offer[] {
  const free = offers.filter(({ decision }) => decision === null);
  const own = offers
    .filter(({ decision }) => decision === part?.decision)
    .map((offer) => (changing ? { ...offer, aside: false } : offer));
  const named = free.map((offer) =>
    [...own, ...free].some((other) => other !== offer && other.label === offer.label)
      ? { ...offer, label: `${offer.label} (${offer.group})` }
      : offer,
  );
  return [...own, ...named];
}
