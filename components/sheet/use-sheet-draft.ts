"use client";

import { useEffect, useEffectEvent, useRef, useState } from "react";
import { saveSheetAction } from "@/app/actions/sheets";
import { sameJson } from "@/lib/rules/core/json";
import { decline, isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import type { SheetData } from "@/lib/rules/core/sheet";
import { keepDraft, keptDraft } from "../ui/kept-draft";

interface Version {
  revision: number;
  data: SheetData;
}

export interface SheetDraft {
  data: SheetData;
  dirty: boolean;
  /** Why the last save failed. */
  trouble: Refusal | null;
  /** What someone else saved in the meantime. */
  conflict: Version | null;
  /** Returns what it replaces. */
  edit(data: SheetData): SheetData;
  /** Resolves to the saved revision. */
  save(reason?: string): Promise<number | Refusal>;
  /** Ends a conflict: edits now go on top of the other version. */
  resolve(keep: "mine" | "theirs"): void;
}

const AUTOSAVE_MS = 800;
const CONFLICT = decline(
  "stale",
  "Someone else has saved this sheet in the meantime. Choose which version to keep.",
);
const OFFLINE = decline(
  "busy",
  "This couldn't be saved just now. It is kept in this browser: check your connection.",
);

/** A sheet being edited. Call it in the browser only: it starts from what was typed and never saved. */
export function useSheetDraft(key: string, sheetId: string, stored: Version, autosave: boolean): SheetDraft {
  const [start] = useState(() => keptDraft<Version>(key) ?? stored);
  const [data, setData] = useState(start.data);
  const [savedData, setSavedData] = useState(stored.data);
  const [trouble, setTrouble] = useState<Refusal | null>(null);
  const [conflict, setConflict] = useState<Version | null>(null);
  const latest = useRef({ ...start, queue: Promise.resolve<unknown>(null) });

  const write = async (reason?: string): Promise<number | Refusal> => {
    const { revision, data: sent } = latest.current;
    const result = await saveSheetAction({ sheetId, revision, data: sent, reason }).catch(() => OFFLINE);
    setTrouble(isRefusal(result) ? result : null);
    if (isRefusal(result)) return result;
    if (result.theirs) {
      setConflict({ revision: result.revision, data: result.theirs });
      return CONFLICT;
    }
    latest.current.revision = result.revision;
    setSavedData(sent);
    keepDraft(
      key,
      latest.current.data === sent ? null : { revision: result.revision, data: latest.current.data },
    );
    return result.revision;
  };
  // One save at a time, so that each names the revision that the last one made.
  const save = (reason?: string): Promise<number | Refusal> => {
    const next = latest.current.queue.then(() => write(reason));
    latest.current.queue = next;
    return next;
  };
  const edit = (next: SheetData): SheetData => {
    const replaced = latest.current.data;
    latest.current.data = next;
    setData(next);
    keepDraft(key, { revision: latest.current.revision, data: next });
    return replaced;
  };

  const dirty = !sameJson(data, savedData);
  const saveSoon = useEffectEvent(() => void save());
  useEffect(() => {
    const timer = autosave && dirty && !conflict ? setTimeout(() => saveSoon(), AUTOSAVE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [autosave, dirty, conflict, data]);

  const resolve = (keep: "mine" | "theirs"): void => {
    if (!conflict) return;
    latest.current.revision = conflict.revision;
    setSavedData(conflict.data);
    setConflict(null);
    edit(keep === "mine" ? data : conflict.data);
    if (keep === "theirs") keepDraft(key, null);
  };
  return { data, dirty, trouble, conflict, edit, save, resolve };
}
