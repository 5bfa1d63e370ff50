"use client";

import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import type { Spotlight } from "@/lib/rules/core/spotlight";
import type { Holder } from "@/lib/server/verbs/table/read";
import { useCampaign } from "../campaign/context";
import { Late } from "../ui/late";
import { Device } from "./device";

// Every page of a campaign has this, and most need none of these.
const Passing = dynamic(() => import("./passing"));
const Leading = dynamic(() => import("./leading"));
const BigMoment = dynamic(() => import("./big-moment"));

interface Props {
  holders: Holder[];
  /** A table view follows this viewer. */
  leads: boolean;
  moment: { serial: number; spotlight: Spotlight | null };
  children: ReactNode;
}

/** Starts the page afresh for each who is handed the device, so that nothing of the last one's stays on it. */
export function AtTable({ holders, leads, moment: { serial, spotlight }, children }: Props): ReactNode {
  const { me } = useCampaign();
  const [to, pass] = useState<string | null>(null);
  const [seen, setSeen] = useState(serial);
  const shared = holders.length > 0;
  const covered = shared && to !== null;
  return (
    <Device value={shared ? { holders, pass } : null}>
      {shared && (
        <Late>
          <Passing to={to} done={() => pass(null)} />
        </Late>
      )}
      <div key={me.id} inert={covered} className={covered ? "invisible" : undefined}>
        {children}
      </div>
      {leads && (
        <Late>
          <Leading />
        </Late>
      )}
      {spotlight && serial > seen && (
        <Late>
          <BigMoment key={serial} spotlight={spotlight} done={() => setSeen(serial)} />
        </Late>
      )}
    </Device>
  );
}
