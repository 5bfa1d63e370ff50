"use client";

import { useState, type ReactNode } from "react";
import { setMirroredAction, untieChannelAction } from "@/app/actions/discord";
import type { ChannelStatus } from "@/lib/server/verbs/discord/channel";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Badge } from "../ui/badge";
import { Panel } from "../ui/card";
import { SelectField } from "../ui/fields";
import { Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { Row, Rows } from "../ui/rows";
import { useAction } from "../ui/use-action";

function Mirrors({ scenes }: Pick<ChannelStatus, "scenes">): ReactNode {
  const action = useAction();
  const [picked, setPicked] = useState("");
  const mirrored = scenes.filter((scene) => scene.mirrored);
  const options = scenes.flatMap(({ id, title, mirrored: on }) => (on ? [] : { value: id, label: title }));
  const sceneId = (options.find(({ value }) => value === picked) ?? options[0])?.value;
  const stop = (id: string, title: string): ReactNode => (
    <ActionButton
      small
      aria-label={`Stop mirroring ${title}`}
      run={(key) => setMirroredAction({ sceneId: id, mirrored: false, key })}
    >
      Stop
    </ActionButton>
  );
  return (
    <>
      {mirrored.length > 0 && (
        <Rows>
          {mirrored.map(({ id, title }) => (
            <Row key={id} title={title} aside={stop(id, title)}>
              Mirrored in a thread
            </Row>
          ))}
        </Rows>
      )}
      {sceneId && (
        <Form
          action={action}
          submit="Mirror"
          onSubmit={() => action.run((key) => setMirroredAction({ sceneId, mirrored: true, key }))}
        >
          <SelectField
            label="Mirror a scene"
            hint="Its public posts are copied into a thread."
            value={sceneId}
            options={options}
            onChange={setPicked}
          />
        </Form>
      )}
    </>
  );
}

function badgeFor({ channel, botDown }: ChannelStatus): ReactNode {
  if (!channel) return <Badge>Not tied</Badge>;
  if (channel.gone) return <Badge tone="bad">Stopped</Badge>;
  return channel.problem || botDown ? <Badge tone="warn">Failing</Badge> : <Badge tone="good">Tied</Badge>;
}

export function DiscordChannel(status: ChannelStatus): ReactNode {
  const campaignId = useCampaign().id;
  const { channel, scenes, botDown } = status;
  return (
    <Panel
      title="Discord channel"
      note={
        channel
          ? `The bot shows battles in #${channel.name}, as a spectator sees them.`
          : "To play by buttons, link your account on your account page, then use /tie in a channel that the site's bot is in."
      }
      aside={badgeFor(status)}
    >
      {channel && botDown && (
        <Notice tone="warn">
          The bot isn&apos;t connected to Discord. The site&apos;s admin can see why.
        </Notice>
      )}
      {channel?.problem && (
        <Notice tone={channel.gone ? "bad" : "warn"}>
          {channel.problem} {channel.gone && "Use /tie in another channel."}
        </Notice>
      )}
      {channel && !channel.gone && <Mirrors scenes={scenes} />}
      {channel && (
        <ActionButton run={(key) => untieChannelAction({ campaignId, key })}>Untie the channel</ActionButton>
      )}
    </Panel>
  );
}
