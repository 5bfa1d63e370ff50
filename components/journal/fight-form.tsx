"use client";

import { useState, type ReactNode } from "react";
import { readLineUpAction, startFightAction } from "@/app/actions/journal";
import { isRefusal } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";
import { ButtonLink } from "../ui/button";
import { Chips, toggled } from "../ui/chips";
import { CheckField } from "../ui/fields";
import { Form } from "../ui/form";
import { Loading } from "../ui/loading";
import { RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { useFetched } from "../ui/use-fetched";
import { useKept } from "../ui/use-kept";
import { QuickOpponents } from "../world/npc-buttons";
import { useScene } from "./context";
import type { Foe } from "./fight-button";

export default function FightForm({ met, close }: { met?: Foe[]; close(): void }): ReactNode {
  const { id: campaignId, href, hasComputer } = useCampaign();
  const { sceneId, goTo } = useScene();
  const action = useAction();
  const [made, setMade] = useState(0);
  const [kept, keepComputer] = useKept<boolean>(`computer-plays-foes:${campaignId}`);
  const computer = hasComputer && kept === true;
  const lineUp = useFetched(`${sceneId}:${made}`, () => readLineUpAction({ sceneId }));
  const [picked, setParty] = useState<string[] | null>(null);
  const [foes, setFoes] = useState(met?.map(({ id }) => id) ?? []);
  if (!lineUp) return <Loading />;
  if (isRefusal(lineUp)) return <RefusalNotice refusal={lineUp} />;
  const party = picked ?? lineUp.party.flatMap((each) => (each.picked ? each.id : []));
  const npcs = met ?? lineUp.npcs;
  const start = async (): Promise<void> => {
    if (!(await action.run((key) => startFightAction({ sceneId, party, foes, computer, key })))) return;
    close();
    goTo("battle");
  };
  const addFoes = (ids: string[]): void => {
    setFoes([...foes, ...ids]);
    setMade(made + 1);
  };
  return (
    <>
      {/* It has a form of its own, so it stands outside this one. */}
      {!met && lineUp.opponents && <QuickOpponents small terms={lineUp.opponents} onMade={addFoes} />}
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
          hint={npcs.length === 0 && "You have no NPC that fights yet."}
          chips={npcs.map(({ id, name }) => ({ value: id, label: name }))}
          picked={foes}
          onToggle={(id) => setFoes(toggled(foes, id))}
        />
        {hasComputer && (
          <CheckField
            label="The computer plays the foes"
            value={computer}
            onChange={(on) => keepComputer(() => on)}
          />
        )}
      </Form>
    </>
  );
}
