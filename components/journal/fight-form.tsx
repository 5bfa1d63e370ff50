"use client";

import { useState, type ReactNode } from "react";
import { readLineUpAction, startFightAction } from "@/app/actions/journal";
import { isRefusal } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";
import { ButtonLink } from "../ui/button";
import { Chips, toggled } from "../ui/chips";
import { Form } from "../ui/form";
import { Loading } from "../ui/loading";
import { RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { useFetched } from "../ui/use-fetched";
import { useScene } from "./context";
import type { Foe } from "./fight-button";

export default function FightForm({ met, close }: { met?: Foe[]; close(): void }): ReactNode {
  const { href } = useCampaign();
  const { sceneId, goTo } = useScene();
  const action = useAction();
  const lineUp = useFetched(sceneId, () => readLineUpAction({ sceneId }));
  const [picked, setParty] = useState<string[] | null>(null);
  const [foes, setFoes] = useState(met?.map(({ id }) => id) ?? []);
  if (!lineUp) return <Loading />;
  if (isRefusal(lineUp)) return <RefusalNotice refusal={lineUp} />;
  const party = picked ?? lineUp.party.flatMap((each) => (each.picked ? each.id : []));
  const npcs = met ?? lineUp.npcs;
  const start = async (): Promise<void> => {
    if (!(await action.run((key) => startFightAction({ sceneId, party, foes, key })))) return;
    close();
    goTo("battle");
  };
  return (
    <Form
      action={action}
      submit={`Start the ${lineUp.label.toLowerCase()}`}
      onSubmit={start}
      buttons={<ButtonLink href={`${href}/battles/new?scene=${sceneId}`}>Full set-up</ButtonLink>}
    >
      <Chips
        label="The party"
        hint={lineUp.party.length === 0 && "Nobody in this scene's cast has an approved sheet that fights."}
        chips={lineUp.party.map(({ id, name, owner, unfit }) => ({
          value: id,
          label: name,
          detail: unfit ?? owner,
          disabled: unfit !== null,
        }))}
        picked={party}
        onToggle={(id) => setParty(toggled(party, id))}
      />
      <Chips
        label="The foes"
        hint={npcs.length === 0 && "You have no NPC that fights. Make one under World."}
        chips={npcs.map(({ id, name }) => ({ value: id, label: name }))}
        picked={foes}
        onToggle={(id) => setFoes(toggled(foes, id))}
      />
    </Form>
  );
}
