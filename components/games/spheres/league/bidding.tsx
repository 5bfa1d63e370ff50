"use client";

import { useRouter, useSearchParams } from "next/navigation";

import clsx from "clsx";
import { useEffect, useState, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Portrait } from "@/components/ui/portrait";
import type { ChallengeView } from "@/lib/rules/spheres/challenge/types";
import { figure } from "@/lib/rules/spheres/vocabulary";
import { Pips } from "../parts";

const STANDINGS = { in: null, fights: "Will fight", left: "Declined", forfeited: "Automatic loss" };

export default function Bidding({ view }: { view: ChallengeView }): ReactNode {
  const { href } = useCampaign();
  const router = useRouter();
  // Whoever is here as the battle begins, or has just sent the challenge, is taken to it. Others have come to read.
  const [wasOpen] = useState(view.battleId === null);
  const justSent = useSearchParams().has("onward");
  const onward = (wasOpen || justSent) && view.viewer.seats.length > 0 && view.battleId;
  useEffect(() => {
    if (onward) router[justSent ? "replace" : "push"](`${href}/p/${onward}`);
  }, [onward, justSent, href, router]);
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap gap-1.5">
        <Badge tone={view.official ? "accent" : "plain"}>{view.official ? "Official" : "Unofficial"}</Badge>
        {view.toTheDeath && <Badge tone="bad">To the death</Badge>}
        <Badge>{view.paused ? "Clock paused" : view.live ? "Live" : "By mail"}</Badge>
      </div>
      <div className="grid grid-cols-2 gap-2">
        {["Challenging side", "Challenged side"].map((label, side) => (
          <ul key={label} aria-label={label} className="space-y-2">
            {view.parties
              .filter((party) => party.side === side)
              .map((party) => (
                <Party key={party.id} party={party} view={view} />
              ))}
          </ul>
        ))}
      </div>
      {view.battleId && (
        <ButtonLink tone="primary" href={`${href}/p/${view.battleId}`}>
          Go to the battle
        </ButtonLink>
      )}
    </div>
  );
}

function Party({ party, view }: { party: ChallengeView["parties"][number]; view: ChallengeView }): ReactNode {
  const bids = view.official && party.nature !== "motd";
  const bidding = view.stage === "answers" || view.stage === "raises";
  return (
    <li
      className={clsx(
        "flex flex-col items-center gap-1 rounded-xl bg-sunken p-2 text-center",
        party.decision && "ring-2 ring-accent",
      )}
    >
      <Portrait sheetId={party.sheetId} size={48} />
      <p className="max-w-full text-sm font-bold">{party.name}</p>
      {bids && (
        <p className="text-xl font-extrabold">{party.answered ? `Bids ${party.bid}` : "No bid yet"}</p>
      )}
      {bids && bidding && (
        <p className="flex flex-col items-center gap-1 text-xs text-muted">
          <Pips has={party.ceiling} held={party.bid} /> Can go to {party.ceiling}
        </p>
      )}
      {party.guts > 1 && party.answered && (
        <Badge tone="good">
          Guts × {party.guts}
          {bidding && " so far"}
        </Badge>
      )}
      {STANDINGS[party.standing] && <Badge>{STANDINGS[party.standing]}</Badge>}
      {party.willing && party.standing === "in" && <Badge>Will fight at these bids</Badge>}
      {party.live && !view.live && <Badge>Offers live play</Badge>}
      <p className="max-w-full text-xs text-muted">
        {party.combatants.map(({ name, tp }) => `${name} (${figure(tp)} TP)`).join(", ")}
      </p>
    </li>
  );
}
