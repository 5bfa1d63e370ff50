import type { ReactNode } from "react";
import type { RouteProps } from "@/app/load";
import { PasswordForm } from "@/components/account/password-form";
import { Doorway } from "@/components/site/page";
import { ButtonLink } from "@/components/ui/button";
import { resetLinkOwner } from "@/lib/server/verbs/accounts/change-password";

export const metadata = { title: "Set a new password" };

export default async function ResetPage({ params }: RouteProps<"token">): Promise<ReactNode> {
  const { token } = await params;
  const owner = resetLinkOwner(token);
  return owner ? (
    <Doorway title="Set a new password" note={`For ${owner.name}`}>
      <PasswordForm token={token} />
    </Doorway>
  ) : (
    <Doorway
      title="This link doesn't work"
      note="It has been used, or has run out. Ask the site's admin for a new one."
    >
      <ButtonLink href="/sign-in">Sign in</ButtonLink>
    </Doorway>
  );
}
