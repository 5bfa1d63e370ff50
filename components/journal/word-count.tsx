import { useDeferredValue, useMemo, type ReactNode } from "react";
import { plural } from "@/lib/rules/core/words";
import { countWords } from "@/lib/rules/text/count-words";

export default function WordCount({ text }: { text: string }): ReactNode {
  const settled = useDeferredValue(text);
  return useMemo(() => plural(countWords(settled), "word"), [settled]);
}
