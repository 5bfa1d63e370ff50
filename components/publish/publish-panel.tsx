"use client";

import { useState, type ReactNode } from "react";
import { readLinkAction, setPublishedAction } from "@/app/actions/text";
import type { PublicLink } from "@/lib/server/verbs/publish/links";
import { useReading } from "../text/use-reading";
import { Button } from "../ui/button";
import { CopyLink } from "../ui/copy-link";
import { Notice, RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import type { Subject } from "./publish-button";

const SHOWS = {
  battle: "the board and the log as a spectator does, turn by turn, without the chat",
  sheet: "this sheet as a spectator does, as it changes",
};

export default function PublishPanel(subject: Subject): ReactNode {
  const reading = useReading(readLinkAction, subject);
  const action = useAction();
  const [changed, setChanged] = useState<PublicLink | null>(null);
  const link = changed ?? reading.value;
  const toggle = async (published: boolean): Promise<void> =>
    setChanged((await action.run((key) => setPublishedAction({ ...subject, published, key }))) ?? changed);
  return (
    <div className="space-y-3">
      <p className="text-sm">
        Anyone with the link sees {SHOWS[subject.kind]}. They need no account. A revoked link never works
        again.
      </p>
      {link?.barred && <Notice tone="warn">{link.barred}</Notice>}
      {link?.path && <CopyLink label="Published link" path={link.path} origin={link.origin} />}
      <RefusalNotice refusal={action.refusal ?? reading.refusal} />
      {link && (link.path || !link.barred) && (
        <Button
          tone={link.path ? "danger" : "primary"}
          aria-busy={action.busy}
          onClick={() => toggle(!link.path)}
        >
          {link.path ? "Revoke the link" : "Make a link"}
        </Button>
      )}
    </div>
  );
}
