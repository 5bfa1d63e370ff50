"use client";

import type { ReactNode } from "react";
import { setNoticeSettingsAction } from "@/app/actions/discord";
import type { NoticeSettings } from "@/lib/server/store/notice-settings";
import { EditForm } from "../ui/edit-form";
import { CheckField, SelectField, TextField } from "../ui/fields";
import { useHydrated } from "../ui/form";
import { toast } from "../ui/toast";
import { useAction } from "../ui/use-action";
import { useEdit } from "../ui/use-edit";

const LABELS: Record<keyof NoticeSettings, string> = {
  dm: "A direct message on Discord",
  push: "A notice on my devices",
  mention: "A mention in the campaign's channel",
  quiet: "Keep quiet hours",
  quietFrom: "From",
  quietUntil: "Until",
  timeZone: "Time zone",
};

interface Props {
  settings: NoticeSettings;
  hasBot: boolean;
  /** Which ways are set up for this user. */
  ready: { dm: boolean; push: boolean; mention: boolean };
}

export function NoticeSettingsForm({ settings, hasBot, ready }: Props): ReactNode {
  const action = useAction();
  const edit = useEdit("notice-settings", settings);
  const { value } = edit;
  const zones = new Set([
    value.timeZone,
    "UTC",
    ...(useHydrated() ? Intl.supportedValuesOf("timeZone") : []),
  ]);
  const save = async (): Promise<void> => {
    if (
      await edit.send((edited, seen) =>
        action.run((key) => setNoticeSettingsAction({ ...edited, seen, key })),
      )
    )
      toast("Saved.");
  };
  const way = (name: keyof Props["ready"], unready: string, hint?: string): ReactNode => (
    <CheckField
      label={LABELS[name]}
      hint={ready[name] ? hint : unready}
      value={value[name]}
      onChange={(on) => edit.set({ [name]: on })}
    />
  );
  const time = (name: "quietFrom" | "quietUntil"): ReactNode => (
    <TextField
      label={LABELS[name]}
      type="time"
      value={value[name]}
      onChange={(next) => edit.set({ [name]: next })}
    />
  );
  const setQuiet = (quiet: boolean): void =>
    edit.set(
      quiet && value.timeZone === "UTC"
        ? { quiet, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }
        : { quiet },
    );
  const theirs = (field: keyof NoticeSettings): string => {
    const stored = edit.stored[field];
    return `${LABELS[field]}: ${typeof stored === "string" ? stored : stored ? "on" : "off"}`;
  };
  return (
    <EditForm edit={edit} theirs={theirs} action={action} submit="Save notices" onSubmit={save}>
      <fieldset>
        <legend className="text-sm text-muted">
          Each notice comes once, by the first of these that can reach you.
        </legend>
        {hasBot && way("dm", "Link your Discord account first.")}
        {way("push", "No device is turned on yet.")}
        {way(
          "mention",
          hasBot ? "Link your Discord account first." : "Give your Discord ID below first.",
          "Only for what the whole table may know.",
        )}
      </fieldset>
      <CheckField
        label={LABELS.quiet}
        hint="Notices wait until they end. Deadlines don't."
        value={value.quiet}
        onChange={setQuiet}
      />
      {value.quiet && (
        <div className="grid grid-cols-2 gap-3">
          {time("quietFrom")}
          {time("quietUntil")}
          <SelectField
            className="col-span-2"
            label={LABELS.timeZone}
            value={value.timeZone}
            options={[...zones].toSorted().map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") }))}
            onChange={(timeZone) => edit.set({ timeZone })}
          />
        </div>
      )}
    </EditForm>
  );
}
