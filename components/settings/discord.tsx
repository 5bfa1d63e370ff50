"use client";

import { useState, type ReactNode } from "react";
import { setWebhookAction } from "@/app/actions/outside";
import type { DeliveryStatus } from "@/lib/server/verbs/notices/discord";
import { useCampaign } from "../campaign/context";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Panel } from "../ui/card";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { useAction } from "../ui/use-action";
import { DeliveryFailures } from "./delivery-failures";

const BADGES = {
  none: <Badge>Not connected</Badge>,
  working: <Badge tone="good">Connected</Badge>,
  gone: <Badge tone="bad">The webhook is gone</Badge>,
};

export function DiscordSettings({ webhook, failures }: DeliveryStatus): ReactNode {
  const campaignId = useCampaign().id;
  const action = useAction();
  const [url, setUrl] = useState("");
  const set = async (address: string): Promise<void> => {
    if (await action.run((key) => setWebhookAction({ campaignId, url: address, key }))) setUrl("");
  };
  return (
    <Panel
      title="Discord"
      note="Posts what a spectator may see to one channel, and mentions whoever has to act."
      aside={BADGES[webhook]}
    >
      <Form
        action={action}
        submit="Connect"
        disabled={!url}
        onSubmit={() => set(url)}
        buttons={webhook !== "none" && <Button onClick={() => set("")}>Disconnect</Button>}
      >
        <TextField
          label="Webhook address"
          hint="From the channel's settings, under Integrations."
          autoComplete="off"
          value={url}
          onChange={setUrl}
        />
      </Form>
      <DeliveryFailures failures={failures} />
    </Panel>
  );
}
