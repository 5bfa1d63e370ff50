import { ChannelType } from "discord-api-types/v10";
import { must } from "@/lib/rules/core/json";
import { listOf } from "@/lib/rules/core/words";
import { accepted, stop } from "../../../core/refused";
import { mirrorAt, mirrorsIn, type Tie } from "../../../store/discord";
import { listCampaigns } from "../../../verbs/campaigns/read";
import { bitOf, PERMISSIONS } from "../../../verbs/discord/bot";
import { publicScenes, setMirrored, tieChannel, untieChannel } from "../../../verbs/discord/channel";
import { bold } from "../words";
import { theOnly, tieHere, type Call, type Candidate, type Command } from "./call";

function campaignsRun(call: Call): Candidate[] {
  return accepted(listCampaigns(call.user(), {}))
    .filter(({ role }) => role === "gm" || role === "cogm")
    .map(({ id, name, gameName }) => ({ id, name, note: gameName }));
}

function lackingHere({ interaction }: Call): string[] {
  const held = BigInt(interaction.app_permissions);
  return Object.entries(PERMISSIONS).flatMap(([name, place]) => (held & bitOf(place) ? [] : name));
}

/** For a GM of the channel's campaign. */
function ownTie(call: Call): Tie {
  const own = campaignsRun(call);
  const here =
    tieHere(call) ?? stop("invalid", "This channel isn't tied to a campaign. Its GM can do that with /tie.");
  if (!own.some(({ id }) => id === here.campaignId))
    stop("forbidden", "Only a GM of this channel's campaign can do that.");
  return here;
}

export const tie: Command = {
  name: "tie",
  description: "For a GM: show a campaign's battles and news in this channel",
  inServers: true,
  options: [{ name: "campaign", description: "One that you run", candidates: campaignsRun }],
  run(call) {
    const { channel, guild_id: guildId } = call.interaction;
    const own = campaignsRun(call);
    if (own.length === 0)
      stop("forbidden", "Only a campaign's GM can tie it to a channel, and you run none.");
    if (!guildId || channel?.type !== ChannelType.GuildText)
      stop("invalid", "Use /tie in an ordinary text channel: not a thread, a forum or a direct message.");
    const lacking = lackingHere(call);
    if (lacking.length > 0)
      stop(
        "forbidden",
        `The bot lacks ${listOf(lacking)} in this channel. Allow that in the channel's permissions, and use /tie again.`,
      );
    const { id, name } =
      call.picked("campaign") ??
      theOnly(own, "You run several campaigns. Name one, with the campaign option.");
    accepted(
      tieChannel(call.user(), { campaignId: id, channelId: channel.id, guildId, name: channel.name ?? "" }),
    );
    return {
      aloud: true,
      content: `This channel now follows ${bold(name)}, as a spectator sees it. To play from here, get a code from your account page and send it with /link.`,
    };
  },
};

export const untie: Command = {
  name: "untie",
  description: "For a GM: stop showing the campaign in this channel",
  inServers: true,
  run(call) {
    accepted(untieChannel(call.user(), { campaignId: ownTie(call).campaignId }));
    return { aloud: true, content: "This channel no longer follows a campaign." };
  },
};

function scenesMirrored(call: Call, mirrored: boolean): Candidate[] {
  const { campaignId } = ownTie(call);
  const active = new Set(mirrorsIn(campaignId).flatMap((each) => (each.active ? each.sceneId : [])));
  return publicScenes(campaignId).flatMap(({ id, title }) =>
    !mirrored || active.has(id) ? { id, name: title } : [],
  );
}

export const mirror: Command = {
  name: "mirror",
  description: "For a GM: copy a scene's public posts into a thread here",
  inServers: true,
  options: [
    {
      name: "scene",
      description: "The scene",
      required: true,
      candidates: (call) => scenesMirrored(call, false),
    },
  ],
  run(call) {
    const { id, name } = must(call.picked("scene"));
    accepted(setMirrored(call.user(), { sceneId: id, mirrored: true }));
    return { content: `✅ ${bold(name)} is being mirrored into a thread.` };
  },
};

export const unmirror: Command = {
  name: "unmirror",
  description: "For a GM: stop copying a scene's posts",
  inServers: true,
  options: [
    {
      name: "scene",
      description: "This thread's, if left out",
      candidates: (call) => scenesMirrored(call, true),
    },
  ],
  run(call) {
    ownTie(call);
    const sceneId =
      call.picked("scene")?.id ??
      mirrorAt(call.interaction.channel?.id ?? "")?.sceneId ??
      stop("invalid", "Name the scene, or use /unmirror in its thread.");
    accepted(setMirrored(call.user(), { sceneId, mirrored: false }));
    return { content: "✅ New posts are no longer copied. Those in the thread stay there." };
  },
};
