"use client";

import type { ReactNode } from "react";
import type { PageProps } from "@/components/games/screens";
import { Empty, Panel } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Portrait } from "@/components/ui/portrait";
import { Countdown, LocalTime } from "@/components/ui/time";
import type { TournamentPage } from "@/lib/rules/spheres/pool/pages";
import { figure } from "@/lib/rules/spheres/vocabulary";
import { Figure } from "../parts";
import { Bracket } from "./bracket";
import { DeedButton } from "../tools";

export default function Tournament({ data }: PageProps<TournamentPage>): ReactNode {
  const brackets = (over: boolean): ReactNode =>
    data.drawn
      .filter(({ champion }) => Boolean(champion) === over)
      .map((tournament) => <Bracket key={tournament.id} tournament={tournament} />);
  return (
    <div className="space-y-4">
      {brackets(false)}
      <SignUp data={data} />
      {brackets(true)}
    </div>
  );
}

function SignUp({ data: { next, mine, referee } }: PageProps<TournamentPage>): ReactNode {
  const when = (
    <>
      Drawn <Countdown to={next.at} />: <LocalTime at={next.at} />
    </>
  );
  const drawNow = referee && next.entrants.length > 0 && (
    <DeedButton
      deed="drawTournament"
      confirm={{
        title: "Draw the tournament now?",
        text: "Sign-up closes, and the prize is fixed at what it is now.",
        submit: "Draw",
      }}
    >
      Draw it now
    </DeedButton>
  );
  return (
    <Panel title="The next tournament" note={when} aside={drawNow}>
      <dl className="grid max-w-md grid-cols-2 gap-2">
        <Figure
          label="Prize so far"
          value={next.prize}
          note={
            next.free < next.prize
              ? `Only ${figure(Math.max(0, next.free))} are free to pay it`
              : "Points of the Pool"
          }
        />
        <Figure label="Entrants" value={next.entrants.length} />
      </dl>
      {next.entrants.length === 0 && (
        <Empty>Nobody has signed up. Any player with no NPC in the Pool may.</Empty>
      )}
      <ul className="flex flex-wrap gap-2 empty:hidden">
        {next.entrants.map(({ characterId, name }) => (
          <li
            key={characterId}
            className="flex items-center gap-2 rounded-xl border p-1.5 pr-3 text-sm font-semibold"
          >
            <Portrait sheetId={characterId} size={28} /> {name}
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {mine.map(({ id, name, entered, barred }) =>
          barred && !entered ? (
            <Notice key={id}>{barred}</Notice>
          ) : (
            <DeedButton
              key={id}
              tone={entered ? "plain" : "primary"}
              deed="signUp"
              input={{ characterId: id, enter: !entered }}
            >
              {entered ? "Withdraw" : "Sign up"} {name}
            </DeedButton>
          ),
        )}
      </div>
    </Panel>
  );
}
