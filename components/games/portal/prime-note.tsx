import { Sparkles, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { isPrime, RECOVERY_GAIN } from "@/lib/rules/portal/stats";

/** A stat either is prime or grows. `creating` says that a prime still earns a Mode. */
export function PrimeNote({ value, creating }: { value: number; creating: boolean }): ReactNode {
  return isPrime(value) ? (
    <Badge tone="accent">
      <Sparkles size={12} aria-hidden /> {creating ? "Prime: one more Mode" : "Prime: doesn't grow"}
    </Badge>
  ) : (
    <Badge tone="good">
      <TrendingUp size={12} aria-hidden /> {value + RECOVERY_GAIN} after Near Death
    </Badge>
  );
}
