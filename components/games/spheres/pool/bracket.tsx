"use client";

import clsx from "clsx";
import { Check, Trophy } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { RefusalNotice } from "@/components/ui/notice";
import { Portrait } from "@/components/ui/portrait";
import { pick } from "@/lib/rules/core/choice";
import type { TournamentPage } from "@/lib/rules/spheres/pool/pages";
import type { MatchPlace } from "@/lib/rules/spheres/pool/tournament";
import { points } from "@/lib/rules/spheres/vocabulary";
import { DeedForm, useDeed } from "../tools";

type Drawn = TournamentPage["drawn"][number];

export function Bracket({ tournament }: { tournament: Drawn }): ReactNode {
  const { id, rounds, champion, prize } = tournament;
  const month = new Date(id).toLocaleDateString("en", { month: "long", year: "numeric", timeZone: "UTC" });
  const badge = champion && (
    <Badge tone="good">
      <Trophy size={12} aria-hidden /> {champion.name} won {points(champion.paid)}
    </Badge>
  );
  return (
    <Panel
      title={`Tournament of ${month}`}
      note={!champion && `For up to ${points(prize)} of the Pool`}
      aside={badge}
    >
      <div className="flex flex-col gap-4 md:flex-row">
        {rounds.map((matches, round) => (
          <div key={round} className="flex flex-1 flex-col gap-1 md:max-w-xs">
            <h3 className="eyebrow">
              {["Final", "Semi-finals", "Quarter-finals"][rounds.length - 1 - round] ?? `Round ${round + 1}`}
            </h3>
            <ul className="flex flex-1 flex-col justify-around gap-2">
              {matches.map((match, index) => (
                <MatchBox key={index} tournament={tournament} match={match} round={round} index={index} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Panel>
  );
}

interface MatchProps {
  tournament: Drawn;
  match: Drawn["rounds"][number][number];
  round: number;
  index: number;
}

function StartMatch({ place }: { place: MatchPlace }): ReactNode {
  const { href } = useCampaign();
  const router = useRouter();
  const start = useDeed("startMatch");
  const begin = async (): Promise<void> => {
    const done = await start.run({ ...place, quickStart: true });
    if (done) router.push(`${href}/p/${done.started[0]}`);
  };
  return (
    <>
      <Button small tone="primary" aria-busy={start.busy} onClick={begin}>
        Start the match
      </Button>
      <RefusalNotice refusal={start.refusal} />
    </>
  );
}

function MatchBox({ tournament, match, round, index }: MatchProps): ReactNode {
  const { href, me, gm } = useCampaign();
  const pair = match.pair.map((id) => tournament.entrants.find(({ characterId }) => characterId === id));
  const rivals = pair.flatMap((each) => each ?? []);
  const waiting = rivals.length === 2 && !match.winner && !match.playing;
  const place = { tournament: tournament.id, round, index };
  const winner = pick(
    "winnerId",
    "Who goes through",
    rivals.map(({ characterId, name }) => ({ value: characterId, label: name })),
  );
  return (
    <li className="space-y-1.5 rounded-xl border border-l-4 border-l-accent p-2">
      {pair.map((entrant, slot) => {
        const won = entrant !== undefined && entrant.characterId === match.winner;
        return (
          <p
            key={slot}
            className={clsx(
              "flex min-h-6 items-center gap-2 text-sm",
              won ? "font-bold" : (match.winner || !entrant) && "text-muted",
            )}
          >
            {entrant && <Portrait sheetId={entrant.characterId} size={24} />}
            {entrant?.name ?? (round === 0 ? "Bye" : "To be decided")}
            {won && <Check size={14} role="img" aria-label="goes through" />}
          </p>
        );
      })}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {match.battleId && !waiting && (
          <ButtonLink small tone={match.playing ? "primary" : "quiet"} href={`${href}/p/${match.battleId}`}>
            {match.playing ? "Go to the battle" : "See the battle"}
          </ButtonLink>
        )}
        {waiting && (gm || rivals.some(({ personId }) => personId === me.id)) && <StartMatch place={place} />}
        {waiting && gm && (
          <Dialog title="Give a walkover" trigger={<Button small>Walkover</Button>}>
            {(close) => (
              <DeedForm
                deed="walkover"
                fixed={place}
                fields={[winner, { kind: "text", name: "reason", label: "Reason", maxLength: 300 }]}
                submit="Send through"
                onDone={close}
              />
            )}
          </Dialog>
        )}
      </div>
    </li>
  );
}
