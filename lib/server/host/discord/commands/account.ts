import { accepted } from "../../../core/refused";
import { redeemLinkCode, unlinkDiscord } from "../../../verbs/discord/link";
import { bold } from "../words";
import type { Command } from "./call";

export const link: Command = {
  name: "link",
  description: "Link your Discord account to your account on the site",
  options: [{ name: "code", description: "The code from your account page", required: true }],
  run(call) {
    const user = accepted(redeemLinkCode(call.sender, call.text("code") ?? ""));
    return { content: `✅ You now play here as ${bold(user.name)}. Use /waiting to see what waits for you.` };
  },
};

export const unlink: Command = {
  name: "unlink",
  description: "Undo the link between your Discord account and the site",
  run(call) {
    accepted(unlinkDiscord(call.user(), {}));
    return { content: "✅ Your Discord account is no longer linked." };
  },
};
