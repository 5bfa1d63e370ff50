"use client";

import { Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import type { PageProps } from "@/components/games/screens";
import { ProcedureCard } from "@/components/procedure/procedure-card";
import { Button } from "@/components/ui/button";
import { Details, Empty, Panel } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { Portrait } from "@/components/ui/portrait";
import { Row, RowLink, Rows } from "@/components/ui/rows";
import { LocalTime } from "@/components/ui/time";
import { pick } from "@/lib/rules/core/choice";
import type { LeaguePage } from "@/lib/rules/spheres/league/pages";
import { figure, points } from "@/lib/rules/spheres/vocabulary";
import { Pips } from "../parts";
import { ChallengeForm } from "./challenge-form";
import { CharacterHistory } from "./history";
import { Results, tallyText } from "./results";
import { Week } from "./week";
import { DeedButton, DeedForm } from "../tools";

export default function League({ data }: PageProps<LeaguePage>): ReactNode {
  const { href } = useCampaign();
  if (data.history) return <CharacterHistory history={data.history} />;
  const trigger = (
    <Button tone="primary">
      <Swords size={16} aria-hidden /> Issue a challenge
    </Button>
  );
  const issue = data.challengers.length > 0 && (
    <Dialog title="Issue a challenge" trigger={trigger}>
      {() => <ChallengeForm challengers={data.challengers} rivals={data.rivals} />}
    </Dialog>
  );
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <div className="space-y-4">
        <Week week={data.week} action={issue} />
        {data.challenges.map((id) => (
          <ProcedureCard key={id} id={id} />
        ))}
        {data.battles.length > 0 && (
          <Panel title="Being fought">
            <Rows>
              {data.battles.map(({ id, title }) => (
                <RowLink
                  key={id}
                  href={`${href}/p/${id}`}
                  title={title}
                  icon={<Swords size={16} aria-hidden />}
                />
              ))}
            </Rows>
          </Panel>
        )}
        {data.digest && (
          <Panel title="The weekly digest" note={<LocalTime at={data.digest.at} />}>
            <Details items={data.digest.sections.map(({ title, lines }) => [title, lines.join("\n")])} />
          </Panel>
        )}
      </div>
      <div className="space-y-4">
        <Standings standings={data.standings} rivalries={data.rivalries} />
        <Results title="Recent results" results={data.results} />
        {data.bans && <Restrictions members={data.bans} />}
      </div>
    </div>
  );
}

function Standings({ standings, rivalries }: Pick<LeaguePage, "standings" | "rivalries">): ReactNode {
  const { href } = useCampaign();
  return (
    <Panel title="Standings" note="By total points: spent, stored and earmarked. A name opens its history.">
      {standings.length === 0 && <Empty>Players appear here once their characters are approved.</Empty>}
      <ol className="divide-y">
        {standings.map((row, index) => (
          <li key={row.id} className="flex items-center gap-2 py-2 sm:gap-3">
            <span className="w-5 shrink-0 text-center font-extrabold text-muted tabular-nums">
              {index + 1}
            </span>
            <Portrait sheetId={row.id} />
            <div className="flex-1 text-xs text-muted">
              <div className="flex items-center justify-between gap-2 text-ink touch:-my-2.5">
                <Link
                  href={`${href}/g/league?character=${row.id}`}
                  className="tappable text-sm font-bold hover:underline"
                >
                  {row.name}
                </Link>{" "}
                <span className="shrink-0 text-base font-extrabold tabular-nums">{points(row.total)}</span>
              </div>
              <div className="flex items-center justify-between gap-2">
                {row.className}, {row.player}
                <Pips has={row.challengePoints} />
                <span className="sr-only">{points(row.challengePoints, "Challenge Point")}</span>
              </div>
              <p>
                {tallyText(row)} · {figure(row.stored)} stored
                {row.marks > 0 && ` · ${points(row.marks, "Mark")}`}
              </p>
              {rivalries.map(
                (rivalry) =>
                  rivalry.id === row.id && (
                    <p key={row.id} className="font-medium text-ink">
                      You against them: {tallyText(rivalry)}
                    </p>
                  ),
              )}
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Restrictions({ members }: { members: NonNullable<LeaguePage["bans"]> }): ReactNode {
  const restricted = members.filter(({ reason }) => reason);
  const who = pick(
    "personId",
    "Player",
    members.map(({ id, name }) => ({ value: id, label: name })),
  );
  const restrict = (
    <Dialog title="Restrict Monsters of the Day" trigger={<Button small>Restrict a player</Button>}>
      {(close) => (
        <DeedForm
          deed="restrictMotd"
          fields={[who, { kind: "text", name: "reason", label: "Reason", maxLength: 300 }]}
          submit="Restrict"
          onDone={close}
        />
      )}
    </Dialog>
  );
  return (
    <Panel
      title="Monsters of the Day"
      note={restricted.length === 0 && "Every player may use them."}
      aside={restrict}
    >
      {restricted.length > 0 && (
        <Rows>
          {restricted.map(({ id, name, reason }) => (
            <Row
              key={id}
              title={`${name} may not use them`}
              aside={
                <DeedButton small deed="restrictMotd" input={{ personId: id, reason: "" }}>
                  Lift
                </DeedButton>
              }
            >
              {reason}
            </Row>
          ))}
        </Rows>
      )}
    </Panel>
  );
}
