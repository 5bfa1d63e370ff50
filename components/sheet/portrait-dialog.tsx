"use client";

import { ImageUp } from "lucide-react";
import { useState, type ReactNode } from "react";
import { setPortraitAction } from "@/app/actions/sheets";
import { refuse } from "@/lib/rules/core/refusal";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { FieldFrame } from "../ui/fields";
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
  const action = useAction();
  const [file, setFile] = useState<File | null>(null);
  const upload = (): Promise<unknown> => {
    if (!file) return Promise.resolve(refuse(null, "Choose a picture first."));
    if (file.size > MOST_MB * 2 ** 20)
      return Promise.resolve(refuse(null, `A picture can be at most ${MOST_MB} MB.`));
    return setPortraitAction({ sheetId, file });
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
                (await action.run(() => setPortraitAction({ sheetId, file: null }))) && close()
              }
            >
              Use a generated one
            </Button>
          }
        >
          <FieldFrame
            label="Picture file"
            hint={`PNG, JPEG, GIF or WebP, up to ${MOST_MB} MB. It is cropped to a square.`}
          >
            {(wiring) => (
              <input
                type="file"
                accept="image/png,image/jpeg,image/gif,image/webp"
                className="input py-2!"
                onChange={({ target }) => setFile(target.files?.[0] ?? null)}
                {...wiring}
              />
            )}
          </FieldFrame>
        </Form>
      )}
    </Dialog>
  );
}
