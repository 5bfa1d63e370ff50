"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import type { PageProps } from "@/components/games/screens";
import { NewSheetButton } from "@/components/sheet/new-sheet";
import { ButtonLink } from "@/components/ui/button";
import { Empty, Panel } from "@/components/ui/card";
import { Row, Rows } from "@/components/ui/rows";
import { Countdown, LocalTime } from "@/components/ui/time";
import type { WeekPanel } from "@/lib/rules/spheres/league/pages";
import { points } from "@/lib/rules/spheres/vocabulary";
import { Pips } from "../parts";

export function Week({ week, action }: { week: WeekPanel; action: ReactNode }): ReactNode {
  const build = (
    <NewSheetButton tone="primary" wanted={{ kind: "character" }}>
      Build a new character
    </NewSheetButton>
  );
  return (
    <Panel title="This week" aside={action}>
      {week.needsCharacter && (
        <Empty action={build}>You have no character in play. Start over with a new one.</Empty>
      )}
      <Rows>
        {week.purses.map(({ name, has, held }, index) => (
          <Row
            key={index}
            title={`${name}: ${points(has, "Challenge Point")}`}
            aside={<Pips has={has} held={held} />}
          >
            {held > 0 && `${held} held in open bids`}
          </Row>
        ))}
        <Row title="Challenge Points refill" aside={<Countdown to={week.resetAt} />}>
          <LocalTime at={week.resetAt} />
        </Row>
        <Row title="Next tournament" aside={<Countdown to={week.tournamentAt} />}>
          <LocalTime at={week.tournamentAt} />
        </Row>
      </Rows>
    </Panel>
  );
}

export default function WeekOverview({ data }: PageProps<WeekPanel>): ReactNode {
  const href = `${useCampaign().href}/g/league`;
  const link = (
    <ButtonLink small href={href}>
      Challenges and standings
    </ButtonLink>
  );
  return <Week week={data} action={link} />;
}
