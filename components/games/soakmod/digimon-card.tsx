import clsx from "clsx";
import { Crosshair, Feather, Lock, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Bar } from "@/components/ui/bar";
import type { Options } from "@/lib/rules/core/options";
import { signed } from "@/lib/rules/core/words";
import { attackTags, woundBoxes, type Form } from "@/lib/rules/soakmod/form";
import { sizeModifier } from "@/lib/rules/soakmod/options";
import { currentForm, type Digimon } from "@/lib/rules/soakmod/sheets";
import { STAT_NAMES, STATS } from "@/lib/rules/soakmod/vocabulary";
import type { CardProps } from "../screens";
import { WoundBoxes } from "./wound-boxes";

function FormCard({
  form,
  current,
  top,
  options,
}: {
  form: Form;
  current: boolean;
  top: number;
  options: Options;
}): ReactNode {
  return (
    <section
      className={clsx(
        "break-inside-avoid space-y-2 rounded-2xl border p-3",
        current && "border-accent ring-1 ring-accent",
      )}
    >
      <h2 className="font-bold">{form.name || "Unnamed form"}</h2>
      <div className="flex flex-wrap gap-1">
        {current && <Badge tone="accent">Current form</Badge>}
        <Badge>{form.stage}</Badge>
        <Badge>
          {form.size} ({signed(sizeModifier(options, form.size))})
        </Badge>
        {form.flyer && (
          <Badge tone="info">
            <Feather size={12} aria-hidden /> Flyer
          </Badge>
        )}
        {form.locked && (
          <Badge tone="warn">
            <Lock size={12} aria-hidden /> Locked
          </Badge>
        )}
      </div>
      <div className="grid grid-cols-2 gap-x-4 gap-y-1">
        {STATS.map((stat) => (
          <Bar
            key={stat}
            label={STAT_NAMES[stat]}
            tone="accent"
            value={form[stat]}
            max={top}
            text={String(form[stat])}
          />
        ))}
      </div>
      <ul className="space-y-1 text-sm">
        {form.attacks.map((attack, index) => (
          <li key={index} className="flex items-center gap-2">
            {attack.range === "Melee" ? (
              <Swords size={14} aria-hidden />
            ) : (
              <Crosshair size={14} aria-hidden />
            )}
            <span className="flex-1 font-semibold">{attack.name}</span>{" "}
            <span className="text-xs text-muted">{attackTags(attack)}</span>
          </li>
        ))}
      </ul>
      <p className="text-xs text-muted">Wound boxes: {woundBoxes(form, options)}</p>
    </section>
  );
}

export default function DigimonCard({
  sheet: { data },
  context: { options },
}: CardProps<Digimon>): ReactNode {
  const now = currentForm(data);
  const top = Math.max(...data.forms.flatMap((form) => STATS.map((stat) => form[stat])));
  return (
    <>
      <WoundBoxes wounds={data.wounds} boxes={woundBoxes(now, options)} />
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(15rem,100%),1fr))] gap-3">
        {data.forms.map((form, index) => (
          <FormCard key={index} {...{ form, top, options }} current={form === now} />
        ))}
      </div>
      {data.notes && <p className="text-sm whitespace-pre-line">{data.notes}</p>}
    </>
  );
}
