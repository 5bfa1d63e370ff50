"use client";

import { useEffect, useEffectEvent, useRef, useState } from "react";
import { readDraftAction, saveDraftAction } from "@/app/actions/journal";
import { sameJson } from "@/lib/rules/core/json";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { PostDraft } from "@/lib/rules/core/story";
import type { StoredDraft } from "@/lib/server/store/drafts";
import { useLive } from "../live/use-live";
import { typedSince } from "../ui/typed-since";
import { useKept } from "../ui/use-kept";

/** This browser's copy. `base` is the server's revision that it started from, and `saved` that it still is that. */
type Local = Partial<PostDraft> & { base?: number; saved?: boolean };

export interface SceneDraft {
  value: PostDraft;
  /** The server has it, and so will the writer's other devices. */
  saved: boolean;
  /** What another device has written meanwhile. Nothing is saved until it is settled. */
  rival: string | null;
  set(part: Partial<PostDraft>): void;
  settle(body: string): void;
  /** Once `sent` is posted, only what was typed meanwhile stays. */
  posted(sent: PostDraft, emptied: StoredDraft): void;
}

const SAVE_AFTER_MS = 1200;

function merged(local: Local | null, server: StoredDraft): Required<Local> {
  const outrun = !local || (local.saved && (local.base ?? 0) < server.revision);
  return outrun
    ? { ...server.draft, base: server.revision, saved: true }
    : { ...server.draft, base: 0, saved: false, ...local };
}

const fieldsOf = ({ base: _base, saved: _saved, ...fields }: Required<Local>): PostDraft => fields;

/** A post being written. It is kept in the browser at each key, and on the server after a pause. */
export function useSceneDraft(sceneId: string, drawn: StoredDraft, posting: boolean): SceneDraft {
  const [local, keep] = useKept<Local>(`scene:${sceneId}`);
  const [fetched, setFetched] = useState(drawn);
  const [rival, setRival] = useState<StoredDraft | null>(null);
  const saving = useRef(false);
  const server = fetched.revision > drawn.revision ? fetched : drawn;
  const whole = merged(local, server);
  const value = fieldsOf(whole);

  const save = async (): Promise<void> => {
    if (whole.saved || rival || posting || saving.current) return;
    saving.current = true;
    const result = await saveDraftAction({ sceneId, revision: whole.base, draft: value }).catch(() => null);
    saving.current = false;
    if (!result || isRefusal(result)) return;
    if (!result.saved) return setRival(result);
    keep(
      (now) =>
        now && { ...now, base: result.revision, saved: sameJson(fieldsOf(merged(now, server)), value) },
    );
  };
  const catchUp = async (): Promise<void> => {
    if (!whole.saved || document.hidden) return save();
    const result = await readDraftAction({ sceneId }).catch(() => null);
    if (result && !isRefusal(result)) setFetched(result);
  };
  const saveLater = useEffectEvent(save);
  const onReturn = useEffectEvent(catchUp);
  useEffect(() => {
    const timer = setTimeout(() => saveLater(), SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [local, posting]);
  useEffect(() => {
    const look = (): void => void onReturn();
    document.addEventListener("visibilitychange", look);
    window.addEventListener("focus", look);
    return () => {
      document.removeEventListener("visibilitychange", look);
      window.removeEventListener("focus", look);
      void saveLater();
    };
  }, []);
  useLive(({ type }) => void (type === "hello" && save()));

  return {
    value,
    saved: whole.saved,
    rival: rival?.draft.body ?? null,
    set: (part) => keep((now) => ({ ...merged(now, server), ...part, saved: false })),
    settle(body) {
      keep((now) => ({ ...merged(now, server), body, base: rival?.revision, saved: false }));
      setRival(null);
    },
    posted(sent, emptied) {
      setRival(null);
      keep((now) => {
        const more = now && !now.saved ? typedSince(sent, fieldsOf(merged(now, server))) : null;
        return { ...emptied.draft, ...more, base: emptied.revision, saved: more === null };
      });
    },
  };
}
