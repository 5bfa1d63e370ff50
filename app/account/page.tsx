import type { ReactNode } from "react";
import { PasswordForm } from "@/components/account/password-form";
import { Page } from "@/components/site/page";
import { Button, ButtonLink } from "@/components/ui/button";
import { PageHeader, Panel } from "@/components/ui/card";
import { signOutAction } from "../actions/accounts";
import { signedIn } from "../load";

export const metadata = { title: "Your account" };

export default async function AccountPage(): Promise<ReactNode> {
  const user = await signedIn();
  return (
    <Page>
      <div className="mx-auto max-w-xl space-y-4">
        <PageHeader
          title={user.name}
          aside={
            <>
              {user.admin && <ButtonLink href="/admin">Site admin</ButtonLink>}
              <form action={signOutAction}>
                <Button type="submit">Sign out</Button>
              </form>
            </>
          }
        />
        <Panel title="Change your password" note="This signs your other devices out.">
          <PasswordForm />
        </Panel>
      </div>
    </Page>
  );
}
