"use client";

import { useEffect, useState, type ReactNode } from "react";
import { makeLinkCodeAction, retryDirectMessagesAction, unlinkDiscordAction } from "@/app/actions/discord";
import { usePolling } from "../live/use-polling";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { Panel } from "../ui/card";
import { CopyLink } from "../ui/copy-link";
import { Notice } from "../ui/notice";

function LinkByCode(): ReactNode {
  const [made, setMade] = useState<{ code: string; minutes: number } | null>(null);
  usePolling(made !== null);
  useEffect(() => {
    if (!made) return;
    const timer = setTimeout(() => setMade(null), made.minutes * 60_000);
    return () => clearTimeout(timer);
  }, [made]);
  const make = async (): Promise<unknown> => {
    const result = await makeLinkCodeAction(undefined);
    if ("minutes" in result) setMade(result);
    return result;
  };
  if (!made)
    return (
      <ActionButton tone="primary" run={make}>
        Link my Discord account
      </ActionButton>
    );
  return (
    <>
      <p className="text-sm">
        In Discord, type <strong>/link</strong> and paste this code. It works once, within {made.minutes}{" "}
        minutes. Show it to nobody: whoever sends it can play as you.
      </p>
      <CopyLink label="Link code" path={made.code} origin="" />
    </>
  );
}

export function DiscordLink({ link }: { link: { name: string; dmClosed: boolean } | null }): ReactNode {
  return (
    <Panel
      title="Discord"
      note={
        link
          ? `You play on Discord as ${link.name}. Use /waiting there.`
          : "Take your turns, roll and post without leaving Discord."
      }
      aside={link ? <Badge tone="good">Linked</Badge> : <Badge>Not linked</Badge>}
    >
      {link?.dmClosed && (
        <Notice tone="warn">
          Discord won&apos;t let the bot write to you. Allow direct messages in the server&apos;s privacy
          settings, and try again.
        </Notice>
      )}
      {link ? (
        <div className="flex flex-wrap gap-2">
          {link.dmClosed && (
            <ActionButton run={() => retryDirectMessagesAction({})}>Try direct messages again</ActionButton>
          )}
          <ActionButton run={() => unlinkDiscordAction({})}>Unlink</ActionButton>
        </div>
      ) : (
        <LinkByCode />
      )}
    </Panel>
  );
}
