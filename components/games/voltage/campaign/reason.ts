import type { NamedField } from "@/lib/rules/core/choice";

export const REASON: NamedField<"reason"> = { kind: "text", name: "reason", label: "Reason", maxLength: 300 };
