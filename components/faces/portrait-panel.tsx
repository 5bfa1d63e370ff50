"use client";

import { ImageUp } from "lucide-react";
import { useState, type ReactNode } from "react";
import { setPortraitAction } from "@/app/actions/sheets";
import { decline } from "@/lib/rules/core/refusal";
import { COLOUR_NAMES } from "@/lib/rules/faces/colours";
import type { Emblem } from "@/lib/rules/faces/emblem";
import { bySeed } from "@/lib/rules/faces/guess";
import { KINDS, MOST_BYTES, MOST_MB, TOO_LARGE, USUAL_CROP } from "@/lib/rules/faces/uploads";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { Cropper } from "./cropper";
import { DropZone } from "./drop-zone";
import { ColourPicker, EmblemImage, EmblemPicker } from "./emblem-picker";

type Wanted = Omit<Parameters<typeof setPortraitAction>[0], "campaignId" | "sheetId">;

/** A file to crop, or else an emblem to pick. */
export default function PortraitPanel({ sheetId, close }: { sheetId: string; close(): void }): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  const [upload, setUpload] = useState<{ file: File; serial: number } | null>(null);
  const [crop, setCrop] = useState(USUAL_CROP);
  const [emblem, setEmblem] = useState<Emblem | null>(null);
  const [colour, setColour] = useState(bySeed(COLOUR_NAMES, sheetId));
  const save = async (wanted: Wanted | null): Promise<void> => {
    const saved = await action.run(async () => {
      if (!wanted) return decline("invalid", "Pick an emblem or a picture first.");
      if (wanted.file && wanted.file.size > MOST_BYTES) return decline("invalid", TOO_LARGE);
      return setPortraitAction({ campaignId, sheetId, ...wanted });
    });
    if (saved) close();
  };
  const choose = (file: File | undefined): void => {
    setUpload(file ? { file, serial: (upload?.serial ?? 0) + 1 } : null);
    setCrop(USUAL_CROP);
    action.clear();
  };
  return (
    <Form
      action={action}
      submit={upload ? "Upload" : "Use this emblem"}
      onSubmit={() =>
        save(
          upload
            ? { file: upload.file, crop }
            : emblem && { file: null, emblem: { name: emblem.name, colour } },
        )
      }
      buttons={
        upload ? (
          <Button onClick={() => choose(undefined)}>Back to emblems</Button>
        ) : (
          <Button onClick={() => save({ file: null })}>Use the default</Button>
        )
      }
    >
      <div className="flex gap-2">
        {emblem && !upload && <EmblemImage emblem={emblem} colour={colour} className="size-16" />}
        <DropZone label="Picture file" onFiles={([file]) => choose(file)} className="min-h-16 flex-1 px-2">
          <ImageUp size={20} aria-hidden className="shrink-0 text-accent" />
          <span>
            {upload ? "Choose another picture" : "Upload a picture"}
            <span className="block text-xs font-normal text-muted">
              {KINDS}, up to {MOST_MB} MB
            </span>
          </span>
        </DropZone>
      </div>
      {upload ? (
        <Cropper key={upload.serial} file={upload.file} crop={crop} onChange={setCrop} />
      ) : (
        <div className="space-y-1">
          <EmblemPicker picked={emblem} colour={colour} onPick={setEmblem} />
          <ColourPicker colour={colour} onPick={setColour} />
          <p className="text-xs text-muted">
            Emblems by Lorc, Delapouite and the other artists of{" "}
            <a className="link" href="https://game-icons.net" target="_blank" rel="noreferrer">
              game-icons.net
            </a>
            , under{" "}
            <a
              className="link"
              href="https://creativecommons.org/licenses/by/3.0/"
              target="_blank"
              rel="noreferrer"
            >
              CC BY 3.0
            </a>
            .
          </p>
        </div>
      )}
    </Form>
  );
}
