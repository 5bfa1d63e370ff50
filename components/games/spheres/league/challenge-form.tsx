"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Chips, toggled, type Chip } from "@/components/ui/chips";
import { CheckField, NumberField, SelectField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { useDraft } from "@/components/ui/use-draft";
import { useKept } from "@/components/ui/use-kept";
import type { LeaguePage } from "@/lib/rules/spheres/league/pages";
import { figure, points } from "@/lib/rules/spheres/vocabulary";
import { useDeed } from "../tools";

type Challenger = LeaguePage["challengers"][number];

export function ChallengeForm({
  challengers,
  rivals,
}: Pick<LeaguePage, "challengers" | "rivals">): ReactNode {
  const [picked, keepPicked] = useKept<string>(`challenger:${useCampaign().id}`);
  const ready = challengers.find(({ roster }) => roster.some(({ tamer, busy }) => !tamer && !busy));
  const me = challengers.find(({ id }) => id === picked) ?? ready ?? challengers[0];
  if (!me) return null;
  return (
    <div className="space-y-3">
      {challengers.length > 1 && (
        <SelectField
          label="Challenger"
          options={challengers.map(({ id, name }) => ({ value: id, label: name }))}
          value={me.id}
          onChange={(id) => keepPicked(() => id)}
        />
      )}
      <Terms key={me.id} me={me} rivals={rivals.filter(({ id }) => id !== me.id)} />
    </div>
  );
}

function Terms({ me, rivals }: { me: Challenger; rivals: LeaguePage["rivals"] }): ReactNode {
  const { href } = useCampaign();
  const router = useRouter();
  const issue = useDeed("challenge");
  const spare = me.has - me.held;
  const draft = useDraft(`challenge:${me.id}`, {
    combatants: me.roster.filter(({ tamer, busy }) => !tamer && !busy).map(({ id }) => id),
    opponents: [] as string[],
    allies: [] as string[],
    official: spare > 0,
    bid: 1,
    toTheDeath: false,
    live: false,
  });
  const { value: kept, set } = draft;
  // A kept draft may name some who can't be picked any more, and so couldn't be unpicked.
  const isOpen = (id: string): boolean => rivals.some((rival) => rival.id === id && rival.barred === null);
  const terms = {
    ...kept,
    combatants: kept.combatants.filter((id) => me.roster.some((each) => each.id === id && !each.busy)),
    opponents: kept.opponents.filter(isOpen),
    allies: kept.allies.filter(isOpen),
  };
  const chips = (taken: string[]): Chip<string>[] =>
    rivals
      .filter(({ id }) => !taken.includes(id))
      .map(({ id, name, label, tp, barred }) => ({
        value: id,
        label: name,
        detail: barred ?? `${label}, ${figure(tp)} TP`,
        disabled: barred !== null,
      }));
  const send = async (): Promise<void> => {
    const done = await draft.send(() =>
      issue.run({
        ...terms,
        challengerId: me.id,
        quickStart: true,
        toTheDeath: terms.official && terms.toTheDeath,
      }),
    );
    if (done) router.push(`${href}/p/${done.started[0]}?onward`);
  };
  if (rivals.length === 0)
    return (
      <p className="text-sm">
        There is nobody to challenge yet. Build a Monster of the Day, or wait for another player.
      </p>
    );
  return (
    <Form action={issue} submit="Send the challenge" onSubmit={send}>
      <Chips
        label="Opponents"
        chips={chips(terms.allies)}
        picked={terms.opponents}
        onToggle={(id) => set({ opponents: toggled(terms.opponents, id) })}
      />
      <Chips
        label="Your combatants"
        hint="Their sheets are frozen until the result."
        chips={me.roster.map(({ id, name, tp, tamer, busy }) => ({
          value: id,
          label: name,
          detail: busy ? "Busy elsewhere" : tamer ? "The Tamer in person" : `${figure(tp)} TP`,
          disabled: busy,
        }))}
        picked={terms.combatants}
        onToggle={(id) => set({ combatants: toggled(terms.combatants, id) })}
      />
      {rivals.length > 1 && (
        <details>
          <summary className="py-1 text-sm font-medium">Invite allies</summary>
          <Chips
            label="Allies"
            hideLabel
            chips={chips(terms.opponents)}
            picked={terms.allies}
            onToggle={(id) => set({ allies: toggled(terms.allies, id) })}
          />
        </details>
      )}
      <CheckField
        label="Official"
        hint="It costs your bid, and pays points."
        value={terms.official}
        onChange={(official) => set({ official })}
      />
      {terms.official && (
        <>
          <NumberField
            label="Opening bid"
            hint={`You have ${points(spare, "Challenge Point")} to bid. The highest bidder gets Guts.`}
            min={1}
            max={spare}
            value={terms.bid}
            onChange={(bid) => set({ bid })}
          />
          <CheckField
            label="To the death"
            hint="Announces a kill on every opponent."
            value={terms.toTheDeath}
            onChange={(toTheDeath) => set({ toTheDeath })}
          />
        </>
      )}
      <CheckField
        label="I agree to play live"
        hint="If all agree, each choice has 30 minutes, not 4 days."
        value={terms.live}
        onChange={(live) => set({ live })}
      />
    </Form>
  );
}
