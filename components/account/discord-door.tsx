import type { ReactNode } from "react";
import { buttonClass } from "../ui/button";
import { Notice } from "../ui/notice";

const REASONS = new Map([
  [
    "forbidden",
    "No account here is linked to that Discord account. Sign in with your password and link it on your account page, or ask your GM for an invite link.",
  ],
  ["off", "This site doesn't take sign-ins with Discord."],
  ["busy", "The site is busy just now. Try again in a while."],
]);
const FAILED = "Signing in with Discord was cancelled, or didn't work. Try again.";

interface Props {
  /** Null where it isn't set up. */
  href: string | null;
  /** Why the last try came back here. */
  turnedBack?: string;
  children: string;
}

/** A plain link, for it leaves the site. */
export function DiscordDoor({ href, turnedBack, children }: Props): ReactNode {
  return (
    <>
      {turnedBack && <Notice tone="bad">{REASONS.get(turnedBack) ?? FAILED}</Notice>}
      {href && (
        <a href={href} className={buttonClass({}, "w-full")}>
          {children}
        </a>
      )}
    </>
  );
}
