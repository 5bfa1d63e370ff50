import type { ReactNode } from "react";
import { Doorway } from "@/components/site/page";
import { CodeForm } from "@/components/table/code-form";
import { JoinSeatButton } from "@/components/table/join-seat";
import { Notice } from "@/components/ui/notice";
import { isRefusal } from "@/lib/rules/core/refusal";
import { describeSeatCode } from "@/lib/server/verbs/table/phones";
import { signedInUser, type RouteProps } from "../load";

export const metadata = { title: "Take your seat" };

export default async function SeatPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const code = String((await searchParams).code ?? "");
  const seat = code ? describeSeatCode(code) : null;
  if (!seat || isRefusal(seat)) {
    return (
      <Doorway title="Take your seat" note="Scan the code on the GM's screen, or type it here.">
        {seat && <Notice tone="bad">{seat.refused}</Notice>}
        <CodeForm path="/seat" code={code} submit="Find my seat" />
      </Doorway>
    );
  }
  const user = await signedInUser();
  return (
    <div data-game={seat.game}>
      <Doorway title={`Hello, ${seat.name}`} note={`Your seat in ${seat.campaign} is ready.`}>
        {user && <Notice tone="warn">This signs {user.name} out on this device.</Notice>}
        <JoinSeatButton code={code} name={seat.name} />
      </Doorway>
    </div>
  );
}
