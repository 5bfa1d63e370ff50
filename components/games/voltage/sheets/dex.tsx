"use client";

import { createContext, Suspense, use, useMemo, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Loading } from "@/components/ui/loading";
import { AUTHORS_DEX } from "@/lib/rules/voltage/pokedex";
import { withOwn, type Dex, type OwnSpecies } from "@/lib/rules/voltage/pokedex/dex";

const DexContext = createContext(AUTHORS_DEX);

export const useDex = (): Dex => use(DexContext);

let fetching: Promise<Dex> | undefined;

function fullDex(): Promise<Dex> {
  fetching ??= import("@/lib/rules/voltage/pokedex/all").then(({ FULL_DEX }) => FULL_DEX);
  return fetching;
}

interface Props {
  own: OwnSpecies[] | null;
  children: ReactNode;
}

function Loaded({ own, children }: Props): ReactNode {
  const official = useCampaign().options.dex === "all" ? use(fullDex()) : AUTHORS_DEX;
  const dex = useMemo(() => withOwn(official, own), [official, own]);
  return <DexContext value={dex}>{children}</DexContext>;
}

/** voltage.dex: gives the campaign's species to what is inside. The larger list is fetched only if it is in play. */
export function WithDex(props: Props): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <Loaded {...props} />
    </Suspense>
  );
}
