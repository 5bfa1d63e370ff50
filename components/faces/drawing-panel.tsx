"use client";

import { Camera } from "lucide-react";
import { useState, type ReactNode } from "react";
import { setPortraitAction } from "@/app/actions/sheets";
import { decline } from "@/lib/rules/core/refusal";
import { MOST_BYTES, TOO_LARGE, USUAL_CROP } from "@/lib/rules/faces/uploads";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { useKept } from "../ui/use-kept";
import { Cropper } from "./cropper";
import { DrawingPad } from "./drawing-pad";
import { DropZone } from "./drop-zone";
import { asPng, type Stroke } from "./strokes";

/** A drawing on paper is in the middle of its photo. */
const MIDDLE = { ...USUAL_CROP, y: 0.5 };

/** The strokes stay in this browser, so that a drawing can be taken up again. */
export default function DrawingPanel({ sheetId, close }: { sheetId: string; close(): void }): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  const [kept, keep] = useKept<Stroke[]>(`drawing:${sheetId}`);
  const [photo, setPhoto] = useState<File | null>(null);
  const [crop, setCrop] = useState(MIDDLE);
  const strokes = kept ?? [];
  const save = async (): Promise<void> => {
    const saved = await action.run(async () => {
      if (!photo && strokes.length === 0) return decline("invalid", "Draw something first.");
      const file = photo ?? (await asPng(strokes));
      if (!file) return decline("invalid", "This browser can't save a drawing. Use a photo of one.");
      if (file.size > MOST_BYTES) return decline("invalid", TOO_LARGE);
      return setPortraitAction({ campaignId, sheetId, file, crop: photo ? crop : MIDDLE });
    });
    if (saved) close();
  };
  const choose = (file: File | null): void => {
    setPhoto(file);
    setCrop(MIDDLE);
    action.clear();
  };
  const other = photo ? (
    <Button onClick={() => choose(null)}>Back to drawing</Button>
  ) : (
    <DropZone
      label="Photo of a drawing"
      onFiles={([file]) => choose(file ?? null)}
      className="min-h-12 flex-1 px-2"
    >
      <Camera size={18} aria-hidden /> Use a photo
    </DropZone>
  );
  return (
    <Form action={action} submit="Keep it" onSubmit={save} buttons={other}>
      {photo ? (
        <Cropper file={photo} crop={crop} onChange={setCrop} />
      ) : (
        <DrawingPad strokes={strokes} onChange={(next) => keep(() => next)} />
      )}
    </Form>
  );
}
