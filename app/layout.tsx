import type { Metadata } from "next";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { GameAccents } from "@/components/games/accents";
import { SiteHeader } from "@/components/site/header";
import { Toaster } from "@/components/ui/toast";
import { DraftOwner } from "@/components/ui/use-kept";
import { GAMES } from "@/lib/rules/registry";
import { signedInUser } from "./load";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Tamerhall", template: "%s · Tamerhall" },
  description: "Sheets, battles and ledgers for monster-taming role-playing games",
  icons: { icon: "/icon.svg", apple: "/icon-192.png" },
  robots: { index: false },
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const chosen = (await cookies()).get("theme")?.value;
  const theme = chosen === "light" || chosen === "dark" ? chosen : "system";
  const user = await signedInUser();
  return (
    <html lang="en" data-theme={theme} className="scroll-pb-32 max-md:scroll-pb-48">
      <body>
        <GameAccents games={GAMES} />
        <SiteHeader user={user} />
        <DraftOwner value={user?.id ?? ""}>{children}</DraftOwner>
        <Toaster />
      </body>
    </html>
  );
}
