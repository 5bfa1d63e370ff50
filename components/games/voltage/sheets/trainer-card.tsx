import clsx from "clsx";
import type { ReactNode } from "react";
import type { CardProps } from "@/components/games/screens";
import { Badge } from "@/components/ui/badge";
import { Details } from "@/components/ui/card";
import { rankNow, type Trainer, type Trait } from "@/lib/rules/voltage/sheets/trainer-data";

function TraitRow({ trait, major }: { trait: Trait; major: boolean }): ReactNode {
  return (
    <li className="flex items-center gap-3 rounded-xl bg-sunken p-2.5">
      <span className="grid size-10 shrink-0 place-items-center rounded-full bg-accent text-lg font-extrabold text-on-accent">
        <span className="sr-only">Rank </span>
        {rankNow(trait)}
      </span>
      <div className="flex-1">
        <p className="font-bold">
          {trait.name}{" "}
          <span className="text-xs font-medium text-muted">{major ? "Major" : "Minor"} Trait</span>
        </p>
        <p className="text-sm text-muted">{trait.actions.filter(Boolean).join(" · ")}</p>
        {trait.damage > 0 && (
          <p className="text-xs font-semibold text-bad">
            Rank {trait.rank}, less {trait.damage} damage
          </p>
        )}
      </div>
    </li>
  );
}

function Belongings({ list }: { list: { name: string; harm: string | false }[] }): ReactNode {
  if (list.length === 0) return <span className="text-muted">None</span>;
  return (
    <span className="flex flex-wrap gap-1 pt-0.5">
      {list.map(({ name, harm }, index) => (
        <Badge key={index} tone={harm ? "bad" : "accent"}>
          <span className={clsx(harm && "line-through")}>{name}</span> {harm}
        </Badge>
      ))}
    </span>
  );
}

export default function TrainerCard({ sheet: { data } }: CardProps<Trainer>): ReactNode {
  const qualities = data.qualities.map(({ name, disabled }) => ({ name, harm: disabled && "disabled" }));
  const items = data.items.map(({ name, destroyed }) => ({ name, harm: destroyed && "destroyed" }));
  return (
    <>
      <ul aria-label="Traits" className="space-y-2">
        {data.traits.map((trait, index) => (
          <TraitRow key={index} trait={trait} major={index === 0} />
        ))}
      </ul>
      <Details
        items={[
          ["Qualities", <Belongings key="qualities" list={qualities} />],
          ["Items", <Belongings key="items" list={items} />],
          ["Goal", data.goal],
          ["Belief", data.belief],
          ["Fear", data.fear],
          ["Notes", data.notes],
        ]}
      />
    </>
  );
}
