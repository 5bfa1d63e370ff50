"use client";

import type { ReactNode } from "react";
import { savePageAction } from "@/app/actions/world";
import { EditHistory } from "../journal/edit-history";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { TextEdit } from "./text-edit";

interface Props {
  pageId: string;
  postId: string;
  body: string;
  html: string;
  edited: boolean;
  /** There is nothing else on the page yet. */
  blank: boolean;
}

export function PageText({ pageId, postId, edited, blank, ...text }: Props): ReactNode {
  return (
    <TextEdit
      {...text}
      draft={`page:${pageId}`}
      label="Text"
      placeholder="Markdown works here. Type [[ to link a page, a sheet or a rule."
      rows={6}
      openIfEmpty={blank}
      save={(request) => savePageAction({ pageId, ...request })}
      tools={
        edited && (
          <Dialog
            title="Earlier versions"
            trigger={
              <Button small tone="quiet">
                Edited
              </Button>
            }
          >
            {() => <EditHistory postId={postId} />}
          </Dialog>
        )
      }
    />
  );
}
