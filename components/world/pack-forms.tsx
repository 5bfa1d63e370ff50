"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { savePackAction } from "@/app/actions/world";
import { refuse, type Refusal } from "@/lib/rules/core/refusal";
import { listOf, plural } from "@/lib/rules/core/words";
import { ancestorsOf } from "@/lib/rules/world/page";
import type { loadPack } from "@/lib/server/verbs/world/load-pack";
import type { readPackable } from "@/lib/server/verbs/world/save-pack";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Chips, toggled } from "../ui/chips";
import { CheckField } from "../ui/fields";
import { FileField } from "../ui/file-field";
import { Form } from "../ui/form";
import { Link } from "../ui/link";
import { Notice } from "../ui/notice";
import { useAction } from "../ui/use-action";

type Packable = Exclude<ReturnType<typeof readPackable>, Refusal>;
type Loaded = Exclude<Awaited<ReturnType<typeof loadPack>>, Refusal>;

const idsOf = (things: { id: string }[]): string[] => things.map(({ id }) => id);
const chipsOf = (things: { id: string; name: string }[]) =>
  things.map(({ id, name }) => ({ value: id, label: name }));

function saveFile(name: string, text: string): void {
  const address = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function SavePackForm({ pages, npcs, cargo }: Packable): ReactNode {
  const { id: campaignId, game } = useCampaign();
  const action = useAction();
  const [chosen, setChosen] = useState<Record<"pageIds" | "sheetIds" | "cargoIds", string[]>>({
    pageIds: [],
    sheetIds: [],
    cargoIds: [],
  });
  const parents = new Map(pages.map(({ id, parentId }) => [id, parentId]));
  const pickPage = (pageId: string, on: boolean): void => {
    const branch = idsOf(pages).filter(
      (id) => id === pageId || ancestorsOf(id, (each) => parents.get(each)).includes(pageId),
    );
    setChosen({
      ...chosen,
      pageIds: [...chosen.pageIds.filter((id) => !branch.includes(id)), ...(on ? branch : [])],
    });
  };
  const save = async (): Promise<void> => {
    const pack = await action.run(() => savePackAction({ campaignId, ...chosen }));
    if (pack) saveFile(`tamerhall-${game}-pack.json`, JSON.stringify(pack));
  };
  const everything = (
    <Button
      onClick={() =>
        setChosen({ pageIds: idsOf(pages), sheetIds: idsOf(npcs), cargoIds: idsOf(cargo?.items ?? []) })
      }
    >
      Choose everything
    </Button>
  );
  return (
    <Form action={action} submit="Save the pack" onSubmit={save} buttons={everything}>
      {pages.length > 0 && (
        <fieldset>
          <legend className="text-sm font-medium">Pages</legend>
          {pages.map(({ id, title, depth }) => (
            <div key={id} style={{ paddingLeft: `${Math.min(depth, 5)}rem` }}>
              <CheckField
                label={title}
                value={chosen.pageIds.includes(id)}
                onChange={(on) => pickPage(id, on)}
              />
            </div>
          ))}
        </fieldset>
      )}
      {npcs.length > 0 && (
        <Chips
          label="NPCs"
          chips={chipsOf(npcs)}
          picked={chosen.sheetIds}
          onToggle={(id) => setChosen({ ...chosen, sheetIds: toggled(chosen.sheetIds, id) })}
        />
      )}
      {cargo && cargo.items.length > 0 && (
        <Chips
          label={cargo.label}
          chips={chipsOf(cargo.items)}
          picked={chosen.cargoIds}
          onToggle={(id) => setChosen({ ...chosen, cargoIds: toggled(chosen.cargoIds, id) })}
        />
      )}
    </Form>
  );
}

export function LoadPackForm({ cargoLabel = "" }: { cargoLabel?: string }): ReactNode {
  const { id: campaignId, href } = useCampaign();
  const router = useRouter();
  const action = useAction();
  const [file, setFile] = useState<File | null>(null);
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const upload = async (key: string): Promise<Loaded | Refusal> => {
    if (!file) return refuse(null, "Choose the pack's file first.");
    const response = await fetch(`/api/packs/${campaignId}`, {
      method: "POST",
      body: file,
      headers: { "Idempotency-Key": key },
    });
    return response.status === 413
      ? refuse(null, "The site's proxy refuses a file this large.")
      : response.json();
  };
  const send = async (): Promise<void> => {
    setLoaded(await action.run(upload));
    router.refresh();
  };
  return (
    <Form action={action} submit="Load the pack" onSubmit={send} disabled={loaded !== null}>
      <FileField
        label="A pack's file"
        accept=".json,application/json"
        onChange={(next) => (setFile(next), setLoaded(null))}
      />
      <div role="status" className="empty:hidden">
        {loaded && (
          <Notice tone="good">
            Loaded {plural(loaded.pageIds.length, "page")} and {plural(loaded.sheetIds.length, "NPC")}, all
            hidden.
            {loaded.added > 0 && ` ${cargoLabel} added: ${loaded.added}.`}
            {loaded.kept.length > 0 && ` The campaign keeps its own ${listOf(loaded.kept)}.`}{" "}
            <Link href={`${href}/world`} className="link tappable">
              See the pages
            </Link>
          </Notice>
        )}
      </div>
    </Form>
  );
}
