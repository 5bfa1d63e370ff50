"use client";

import { createContext, use, type ReactNode } from "react";
import { useCampaign } from "../campaign/context";
import { SelectField } from "../ui/fields";
import { useHydrated } from "../ui/form";
import { useKept } from "../ui/use-kept";

// The stage is the scene in which a GM's reveals leave their cards, and their fights and encounters are shown.

interface Choices {
  scenes: { id: string; title: string }[];
  /** The stage until the GM picks one. */
  usual?: string;
}

const ScenesContext = createContext<Choices>({ scenes: [] });

export function Stages({ children, ...choices }: Choices & { children: ReactNode }): ReactNode {
  return <ScenesContext value={choices}>{children}</ScenesContext>;
}

const useKeptStage = () => useKept<string>(`stage:${useCampaign().id}`);

/** Undefined for none, and for a scene that has since been closed. */
export function useStage(): string | undefined {
  const [kept] = useKeptStage();
  const { scenes, usual } = use(ScenesContext);
  return scenes.find(({ id }) => id === (kept ?? usual))?.id;
}

export function StagePicker(): ReactNode {
  const [, keep] = useKeptStage();
  const [{ scenes }, stage, hydrated] = [use(ScenesContext), useStage(), useHydrated()];
  if (scenes.length === 0) return null;
  return (
    <SelectField
      label="Show cards and fights in"
      disabled={!hydrated}
      options={[
        { value: "", label: "No scene" },
        ...scenes.map(({ id, title }) => ({ value: id, label: title })),
      ]}
      value={stage ?? ""}
      onChange={(id) => keep(() => id)}
    />
  );
}
