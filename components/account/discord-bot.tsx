"use client";

import type { ReactNode } from "react";
import { setBotTokenAction, setClientSecretAction } from "@/app/actions/discord";
import type { BotStatus } from "@/lib/server/verbs/discord/bot";
import { usePolling } from "../live/use-polling";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { Panel } from "../ui/card";
import { CopyLink } from "../ui/copy-link";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";

const BADGES = {
  none: <Badge>Not set up</Badge>,
  off: <Badge>Turned off</Badge>,
  connecting: <Badge>Connecting</Badge>,
  connected: <Badge tone="good">Connected</Badge>,
  retrying: <Badge tone="warn">Not connected</Badge>,
  refused: <Badge tone="bad">Token refused</Badge>,
};

interface SecretProps {
  label: string;
  hint: string;
  submit: string;
  save(secret: string): Promise<unknown>;
}

/** The browser keeps no draft of it, and is never sent it back. */
function SecretForm({ label, hint, submit, save }: SecretProps): ReactNode {
  const action = useAction();
  const draft = useDraft(null, { secret: "" });
  const { secret } = draft.value;
  return (
    <Form
      action={action}
      submit={submit}
      disabled={!secret.trim()}
      onSubmit={() => draft.send(() => action.run(() => save(secret)))}
    >
      <TextField
        label={label}
        hint={hint}
        type="password"
        autoComplete="off"
        value={secret}
        onChange={(next) => draft.set({ secret: next })}
      />
    </Form>
  );
}

const REMOVING = {
  title: "Remove the bot?",
  text: "Every campaign loses its channel and its mirrored scenes. Those who sign in only with Discord will need a reset link from you.",
  submit: "Remove",
};

export function DiscordBot({ state, problem, name, invite }: BotStatus): ReactNode {
  usePolling(state === "connecting" || state === "retrying");
  return (
    <Panel
      title="Discord bot"
      note="Optional. It lets people take their turns in Discord, and needs no public address."
      aside={BADGES[state]}
    >
      {state === "none" && (
        <ol className="list-decimal space-y-1 pl-5 text-sm">
          <li>
            Make an application in{" "}
            <a
              className="link"
              href="https://discord.com/developers/applications"
              target="_blank"
              rel="noreferrer"
            >
              Discord&apos;s developer portal
            </a>
            .
          </li>
          <li>On its Bot page, press Reset Token, and paste the token here.</li>
        </ol>
      )}
      {state === "off" && (
        <Notice>The host has set DISCORD_URL to off, so nothing is sent to Discord.</Notice>
      )}
      {problem && (
        <Notice tone={state === "refused" ? "bad" : "warn"}>
          {problem} {state === "retrying" && "The bot keeps trying."}
        </Notice>
      )}
      {invite && state !== "refused" && (
        <div className="space-y-1.5 text-sm">
          <p>
            <a className="link" href={invite} target="_blank" rel="noreferrer">
              Add {name ?? "the bot"} to a Discord server
            </a>
            , or hand this link to someone who manages one. A GM then uses /tie in the campaign&apos;s
            channel.
          </p>
          <CopyLink label="The bot's invite link" path={invite} origin="" />
        </div>
      )}
      <SecretForm
        label={invite ? "New bot token" : "Bot token"}
        hint="It is kept on the server, and never shown again."
        submit="Save token"
        save={(token) => setBotTokenAction({ token })}
      />
      {invite && (
        <ActionButton tone="danger" confirm={REMOVING} run={(key) => setBotTokenAction({ token: "", key })}>
          Remove the bot
        </ActionButton>
      )}
    </Panel>
  );
}

const TURNING_OFF = {
  title: "Turn off signing in with Discord?",
  text: "Those who have no password will need a reset link from you.",
  submit: "Turn off",
};

export function DiscordSignInSettings({ hasSecret, returnUrl }: BotStatus): ReactNode {
  return (
    <Panel
      title="Sign in with Discord"
      note="Optional. People can then take up an invite with no password."
      aside={hasSecret && returnUrl ? <Badge tone="good">On</Badge> : <Badge>Off</Badge>}
    >
      {returnUrl ? (
        <>
          <p className="text-sm">On the application&apos;s OAuth2 page, add this address under Redirects.</p>
          <CopyLink label="Redirect address" path={returnUrl} origin="" />
          <SecretForm
            label={hasSecret ? "New client secret" : "Client secret"}
            hint="From the same page, with Reset Secret."
            submit="Save secret"
            save={(secret) => setClientSecretAction({ secret })}
          />
          {hasSecret && (
            <ActionButton confirm={TURNING_OFF} run={(key) => setClientSecretAction({ secret: "", key })}>
              Turn off
            </ActionButton>
          )}
        </>
      ) : (
        <p className="text-sm">
          Start the server with PUBLIC_URL set first: Discord must know where to send people back to.
        </p>
      )}
    </Panel>
  );
}
