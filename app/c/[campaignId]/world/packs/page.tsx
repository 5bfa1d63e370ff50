import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { Empty, PageHeader, Panel } from "@/components/ui/card";
import { LoadPackForm, SavePackForm } from "@/components/world/pack-forms";
import { readPackable } from "@/lib/server/verbs/world/save-pack";

export const metadata = { title: "Packs" };

export default async function PacksPage({ params }: RouteProps): Promise<ReactNode> {
  const packable = await load(readPackable, await params);
  const { pages, npcs, cargo } = packable;
  return (
    <div className="mx-auto max-w-3xl space-y-3">
      <PageHeader title="Packs" note="Take what you have prepared to another campaign of this game." />
      <Panel title="Load a pack" note="It arrives whole or not at all, and nothing here is replaced.">
        <LoadPackForm cargoLabel={cargo?.label} />
      </Panel>
      <Panel
        title="Save a pack"
        note="A page brings its picture, secrets, encounter table and fights, and the NPCs that those need."
      >
        {pages.length + npcs.length + (cargo?.items.length ?? 0) > 0 ? (
          <SavePackForm {...packable} />
        ) : (
          <Empty>Make a page or an NPC first.</Empty>
        )}
      </Panel>
    </div>
  );
}
