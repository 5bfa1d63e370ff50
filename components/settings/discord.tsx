"use client";

import type { ReactNode } from "react";
import { setWebhookAction } from "@/app/actions/outside";
import type { DeliveryStatus } from "@/lib/server/verbs/notices/discord";
import { useCampaign } from "../campaign/context";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Panel } from "../ui/card";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { useDraft } from "../ui/use-draft";
import { DeliveryFailures } from "./delivery-failures";

const BADGES = {
  none: <Badge>Not connected</Badge>,
  untried: <Badge>Checking</Badge>,
  working: <Badge tone="good">Connected</Badge>,
  failing: <Badge tone="warn">Failing</Badge>,
  gone: <Badge tone="bad">Stopped</Badge>,
};

export function DiscordSettings({ webhook, problem, failures }: DeliveryStatus): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  // The address is a secret, so the browser doesn't keep it.
  const draft = useDraft(null, { url: "" });
  const { url } = draft.value;
  const set = (address: string): Promise<unknown> =>
    action.run((key) => setWebhookAction({ campaignId, url: address, key }));
  return (
    <Panel
      title="Discord webhook"
      note="Posts what a spectator may see to one channel, and mentions whoever has to act."
      aside={BADGES[webhook]}
    >
      {problem && <Notice tone={webhook === "gone" ? "bad" : "warn"}>{problem}</Notice>}
      <Form
        action={action}
        submit="Connect"
        disabled={!url}
        onSubmit={() => draft.send(() => set(url))}
        buttons={webhook !== "none" && <Button onClick={() => set("")}>Disconnect</Button>}
      >
        <TextField
          label="Webhook address"
          hint="From the channel's settings, under Integrations."
          autoComplete="off"
          value={url}
          onChange={(next) => draft.set({ url: next })}
        />
      </Form>
      <DeliveryFailures failures={failures.filter(({ failure }) => failure !== problem)} />
    </Panel>
  );
}
