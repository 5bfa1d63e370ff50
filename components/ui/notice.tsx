import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Refusal } from "@/lib/rules/core/refusal";
import { RuleLink } from "./rule-link";

const LOOKS = {
  info: { Icon: Info, box: "border-info/30 bg-info/5", icon: "text-info" },
  good: { Icon: CircleCheck, box: "border-good/30 bg-good/5", icon: "text-good" },
  warn: { Icon: TriangleAlert, box: "border-warn/30 bg-warn/5", icon: "text-warn" },
  bad: { Icon: CircleAlert, box: "border-bad/40 bg-bad/5", icon: "text-bad" },
};

export function Notice({
  tone = "info",
  children,
}: {
  tone?: keyof typeof LOOKS;
  children: ReactNode;
}): ReactNode {
  const { Icon, box, icon } = LOOKS[tone];
  return (
    <div
      role={tone === "bad" ? "alert" : undefined}
      className={clsx("flex gap-2 rounded-xl border px-3 py-2 text-sm print:hidden", box)}
    >
      <Icon size={16} aria-hidden className={clsx("mt-0.5", icon)} />
      <div className="flex-1">{children}</div>
    </div>
  );
}

export function RefusalNotice({ refusal }: { refusal: Refusal | null | undefined }): ReactNode {
  if (!refusal) return null;
  return (
    <Notice tone="bad">
      {refusal.refused} <RuleLink rule={refusal.rule} />
    </Notice>
  );
}
