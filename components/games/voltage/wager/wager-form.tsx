"use client";

import type { ReactNode } from "react";
import { Empty } from "@/components/ui/card";
import { Chips, toggled } from "@/components/ui/chips";
import { CheckField, NumberField, SelectField, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Loading } from "@/components/ui/loading";
import { RefusalNotice } from "@/components/ui/notice";
import { useDraft } from "@/components/ui/use-draft";
import { isRefusal } from "@/lib/rules/core/refusal";
import { sum } from "@/lib/rules/core/words";
import type { WagerDesk, Wagerer } from "@/lib/rules/voltage/campaign/pages";
import { MAX_PARTIAL } from "@/lib/rules/voltage/vocabulary";
import type { WagerPlace } from "./wager-tool";
import { useDeed, useQuery } from "../tools";

interface Props {
  place: WagerPlace;
  onStarted(id: string): void;
}

interface Claim {
  bonuses: string[];
  direct: boolean;
}

const NO_CLAIM: Claim = { bonuses: [], direct: false };

export default function WagerForm(props: Props): ReactNode {
  const page = useQuery("wager-desk");
  if (!page) return <Loading />;
  return isRefusal(page) ? <RefusalNotice refusal={page} /> : <Desk desk={page.data} {...props} />;
}

function Desk({ desk, place, onStarted }: Props & { desk: WagerDesk }): ReactNode {
  const action = useDeed("wager");
  const { quarry } = place;
  const draft = useDraft(
    `wager:${place.procedureId ?? place.sceneId ?? place.trainerId}${quarry?.combatantId ?? ""}`,
    {
      attempt: quarry ? `Catch ${quarry.name}` : "",
      trainerId: place.trainerId,
      plot: false,
      ticked: NO_CLAIM,
      stake: 0,
    },
  );
  const { attempt, trainerId, plot, ticked, stake } = draft.value;
  const trainer = desk.trainers.find(({ id }) => id === trainerId) ?? desk.trainers[0];
  if (!trainer) return <Empty>A wager needs a player&apos;s Trainer that the GM has approved.</Empty>;
  // A kept draft may name something that has been used up since.
  const usable = ticked.bonuses.filter((id) => trainer.assets.some((each) => each.id === id && !each.spent));
  const claim = plot ? NO_CLAIM : { ...ticked, bonuses: usable };
  const claimed = trainer.assets.filter(({ id }) => claim.bonuses.includes(id));
  const bonus = sum(claimed.map(({ rank }) => (claim.direct ? (rank ?? 0) : 1)));
  const send = async (): Promise<void> => {
    const done = await draft.send(() =>
      action.run({
        trainerId: trainer.id,
        attempt,
        plot,
        stake,
        sceneId: place.sceneId,
        battleId: place.procedureId,
        capture: quarry && { battleId: quarry.battleId, combatantId: quarry.combatantId },
        ...claim,
      }),
    );
    if (done?.started[0]) onStarted(done.started[0]);
  };
  const total = (
    <p role="status" className="ml-auto text-sm">
      Stake {stake} + bonus {bonus} = <strong className="text-lg">{stake + bonus}</strong>
    </p>
  );
  return (
    <Form action={action} submit="Seal the stake" onSubmit={send} buttons={total}>
      {desk.trainers.length > 1 && !place.trainerId && (
        <SelectField
          label="Trainer"
          options={desk.trainers.map(({ id, name }) => ({ value: id, label: name }))}
          value={trainer.id}
          onChange={(id) => draft.set({ trainerId: id, ticked: NO_CLAIM })}
        />
      )}
      <TextField
        label="The attempt"
        placeholder="Leap the ravine"
        maxLength={300}
        value={attempt}
        onChange={(text) => draft.set({ attempt: text })}
      />
      <NumberField
        label="Your secret stake"
        hint={`${trainer.name} has ${trainer.voltage} Voltage. The GM can stake up to ${desk.stockpile}.`}
        max={trainer.voltage}
        value={stake}
        onChange={(next) => draft.set({ stake: next })}
      />
      <CheckField
        label="A plot wager"
        hint="A twist, a lucky break or a special effect. No bonus and no sacrifice."
        value={plot}
        onChange={(on) => draft.set({ plot: on })}
      />
      {!plot && <Bonuses trainer={trainer} claim={claim} onChange={(next) => draft.set({ ticked: next })} />}
    </Form>
  );
}

/** voltage.wager-bonus: it is one or the other, so ticking in one list clears the other. */
function Bonuses({
  trainer,
  claim,
  onChange,
}: {
  trainer: Wagerer;
  claim: Claim;
  onChange(claim: Claim): void;
}): ReactNode {
  const [direct, partial]: [string[], string[]] = claim.direct ? [claim.bonuses, []] : [[], claim.bonuses];
  return (
    <>
      <Chips
        label="One Trait that applies directly"
        chips={trainer.assets
          .filter(({ rank }) => rank !== null)
          .map(({ id, name, rank, spent }) => ({
            value: id,
            label: `${name} +${rank}`,
            disabled: Boolean(spent),
          }))}
        picked={direct}
        onToggle={(id) => onChange({ direct: true, bonuses: direct.includes(id) ? [] : [id] })}
      />
      <Chips
        label={`Or up to ${MAX_PARTIAL} things that help, +1 each`}
        chips={trainer.assets.map(({ id, name, spent }) => ({
          value: id,
          label: spent ? `${name} (${spent})` : name,
          disabled: Boolean(spent) || (partial.length >= MAX_PARTIAL && !partial.includes(id)),
        }))}
        picked={partial}
        onToggle={(id) => onChange({ direct: false, bonuses: toggled(partial, id) })}
      />
    </>
  );
}
