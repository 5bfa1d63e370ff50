"use client";

import { useOptimistic, useState, useTransition, type ReactNode } from "react";
import {
  closeSceneAction,
  followSceneAction,
  markAllReadAction,
  setCastAction,
  setWaitingAction,
} from "@/app/actions/journal";
import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import type { SceneFrame } from "@/lib/server/verbs/journal/frame";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Chips, toggled, type Chip } from "../ui/chips";
import { CheckField } from "../ui/fields";
import { RefusalNotice } from "../ui/notice";
import { unanswered } from "../ui/unanswered";
import { ChronicleLinks } from "./chronicle-links";
import { useScene } from "./context";
import { SceneSettings } from "./scene-forms";

interface Props {
  frame: SceneFrame;
  unread: number;
  hideTableTalk: boolean;
  setHideTableTalk(on: boolean): void;
  close(): void;
}

interface PickProps {
  label: string;
  hint: string;
  chips: Chip<string>[];
  picked: string[];
  /** Only one can be picked. */
  single?: boolean;
  save(picked: string[]): Promise<object | Refusal>;
}

/** Each tap is saved at once. */
function SavedChips({ picked, single, save, ...chips }: PickProps): ReactNode {
  const [shown, show] = useOptimistic(picked);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [saving, startSaving] = useTransition();
  const toggle = (value: string): void =>
    startSaving(async () => {
      const next = single ? [value] : toggled(shown, value);
      show(next);
      const result = await save(next).catch(unanswered);
      setRefusal(isRefusal(result) ? result : null);
    });
  return (
    <div aria-busy={saving}>
      <Chips {...chips} picked={shown} onToggle={toggle} />
      <RefusalNotice refusal={refusal} />
    </div>
  );
}

const LEVELS = [
  { value: "follow", label: "Follow" },
  { value: "usual", label: "As usual" },
  { value: "mute", label: "Mute" },
];

export default function SceneMenu({
  frame,
  unread,
  hideTableTalk,
  setHideTableTalk,
  close,
}: Props): ReactNode {
  const { scene, cast, waiting, follow, manages } = frame;
  const { href, people, me } = useCampaign();
  const { sceneId, reload } = useScene();
  const waited = waiting.flatMap(({ userId, who }) => (userId ? { id: userId, name: who } : []));
  const chipsOf = (list: { id: string; name: string }[]): Chip<string>[] => [
    ...new Map(list.map(({ id, name }) => [id, { value: id, label: name }])).values(),
  ];
  const markAll = async (key: string): Promise<unknown> => {
    const result = await markAllReadAction({ sceneId, key });
    await reload();
    return result;
  };
  const setClosed = async (key: string): Promise<unknown> => {
    const result = await closeSceneAction({ sceneId, closed: !scene.closed, key });
    if (!isRefusal(result)) close();
    return result;
  };
  return (
    <div className="space-y-4">
      {manages && !scene.closed && (
        <>
          {!scene.gmOnly && (
            <SavedChips
              label="Waiting for"
              hint="It is their turn until they post or pass."
              chips={chipsOf([...cast.people.filter(({ id }) => id !== me.id), ...waited])}
              picked={waited.map(({ id }) => id)}
              save={(waitFor) => setWaitingAction({ sceneId, waitFor })}
            />
          )}
          <SavedChips
            label="The cast"
            hint="They are who @everyone calls, and who fights here."
            chips={chipsOf(people.filter(({ role }) => role !== "spectator"))}
            picked={cast.people.map(({ id }) => id)}
            save={(picked) => setCastAction({ sceneId, cast: picked })}
          />
        </>
      )}
      <SavedChips
        single
        label="News of this scene"
        hint="Follow it to get a notice of new posts. Muted, it stays off your home page, but can still call on you."
        chips={LEVELS}
        picked={[follow ?? "usual"]}
        save={([level]) =>
          followSceneAction({ sceneId, level: level === "follow" || level === "mute" ? level : null })
        }
      />
      <CheckField label="Hide out-of-character talk" value={hideTableTalk} onChange={setHideTableTalk} />
      <div className="flex flex-wrap gap-1.5">
        {unread > 0 && (
          <ActionButton small run={markAll}>
            Mark all as read
          </ActionButton>
        )}
        <ChronicleLinks href={href} sceneId={sceneId} />
        {manages && <SceneSettings {...scene} />}
        {manages && (
          <ActionButton small run={setClosed}>
            {scene.closed ? "Open it again" : "Close the scene"}
          </ActionButton>
        )}
      </div>
    </div>
  );
}
