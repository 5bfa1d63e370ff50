"use client";

import { typedSince } from "./typed-since";
import { useKept } from "./use-kept";

export interface Draft<Fields> {
  value: Fields;
  /** Whether anything has been entered. */
  begun: boolean;
  set(part: Partial<Fields>): void;
  discard(): void;
  /**
   * Once `work` succeeds, what it sent leaves the form, and what was typed meanwhile stays. `carry` gives fields
   * that the next entry starts with.
   */
  send<Done>(
    work: (sent: Fields) => Promise<Done | null>,
    carry?: (sent: Fields, typedMore: boolean) => Partial<Fields>,
  ): Promise<Done | null>;
}

/** The fields of a form that makes something new, kept as `useKept` keeps them. For a stored thing, see `useEdit`. */
export function useDraft<Fields extends object>(name: string | null, blank: Fields): Draft<Fields> {
  const [typed, keep] = useKept<Partial<Fields>>(name);
  const value = { ...blank, ...typed };
  return {
    value,
    begun: typed !== null,
    set: (part) => keep((now) => ({ ...now, ...part })),
    discard: () => keep(() => null),
    async send(work, carry) {
      const done = await work(value);
      if (done === null) return null;
      keep((now) => {
        const more = now && typedSince(value, now);
        return carry ? { ...carry(value, more !== null), ...more } : more;
      });
      return done;
    },
  };
}
