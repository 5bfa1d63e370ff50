import type { ReactNode } from "react";
import { signedInUser, type RouteProps } from "@/app/load";
import { CredentialsForm } from "@/components/account/credentials-form";
import { DiscordDoor } from "@/components/account/discord-door";
import { JoinButton } from "@/components/account/join-button";
import { Doorway } from "@/components/site/page";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { isRefusal } from "@/lib/rules/core/refusal";
import { describeInvite } from "@/lib/server/verbs/campaigns/invites";
import { discordSignInLink } from "@/lib/server/verbs/discord/sign-in";

export const metadata = { title: "You are invited" };

export default async function JoinPage({ params, searchParams }: RouteProps<"token">): Promise<ReactNode> {
  const { token } = await params;
  const visitor = await signedInUser();
  // A guest may be about to claim their own seat, and needs an account for that.
  const user = visitor?.guest ? null : visitor;
  const invite = describeInvite(token, user);
  if (isRefusal(invite)) {
    return (
      <Doorway title="This invite doesn't work" note={invite.refused}>
        <ButtonLink href="/">Go home</ButtonLink>
      </Doorway>
    );
  }
  if (invite.member) {
    return (
      <div data-game={invite.game}>
        <Doorway
          title={`You are already in ${invite.campaign}`}
          note={`You are ${invite.member.as}, and this link doesn't change that. It lets someone else join as ${invite.as}.`}
        >
          <ButtonLink href={invite.member.path} tone="primary">
            Open the campaign
          </ButtonLink>
        </Doorway>
      </div>
    );
  }
  return (
    <div data-game={invite.game}>
      <Doorway
        title={`Join ${invite.campaign}`}
        note={`You are invited to this ${invite.gameName} campaign as ${invite.as}.`}
      >
        {user ? (
          <JoinButton token={token} name={user.name} />
        ) : (
          <>
            <DiscordDoor
              href={discordSignInLink({ invite: token })}
              turnedBack={(await searchParams).discord}
            >
              Join with Discord
            </DiscordDoor>
            <CredentialsForm mode="sign-up" invite={token} />
            <Link href={`/sign-in?next=/join/${token}`} className="link tappable text-sm">
              I already have an account
            </Link>
          </>
        )}
      </Doorway>
    </div>
  );
}
