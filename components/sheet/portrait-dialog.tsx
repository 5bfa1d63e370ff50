"use client";

import { ImageUp } from "lucide-react";
import { useState, type ReactNode } from "react";
import { setPortraitAction } from "@/app/actions/sheets";
import { refuse } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { FileField } from "../ui/file-field";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";

/** The server has the same limit. Checking here too spares a long upload. */
const MOST_MB = 8;

/** Uploads the picture of a sheet, or of one of the game's records. */
export function PortraitDialog({
  sheetId,
  label = "Portrait",
}: {
  sheetId: string;
  label?: string;
}): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  const [file, setFile] = useState<File | null>(null);
  const upload = (): Promise<unknown> => {
    if (!file) return Promise.resolve(refuse(null, "Choose a picture first."));
    if (file.size > MOST_MB * 2 ** 20)
      return Promise.resolve(refuse(null, `A picture can be at most ${MOST_MB} MB.`));
    return setPortraitAction({ campaignId, sheetId, file });
  };
  const trigger = (
    <Button small>
      <ImageUp size={14} aria-hidden /> {label}
    </Button>
  );
  return (
    <Dialog title={label} trigger={trigger}>
      {(close) => (
        <Form
          action={action}
          submit="Upload"
          onSubmit={async () => (await action.run(upload)) && close()}
          buttons={
            <Button
              onClick={async () =>
                (await action.run(() => setPortraitAction({ campaignId, sheetId, file: null }))) && close()
              }
            >
              Use a generated one
            </Button>
          }
        >
          <FileField
            label="Picture file"
            hint={`PNG, JPEG, GIF or WebP, up to ${MOST_MB} MB. It is cropped to a square.`}
            accept="image/png,image/jpeg,image/gif,image/webp"
            onChange={setFile}
          />
        </Form>
      )}
    </Dialog>
  );
}
