"use client";

import type { ReactNode } from "react";
import { NewSheetButton } from "@/components/sheet/new-sheet";
import { Empty, Panel } from "@/components/ui/card";
import { Row, Rows } from "@/components/ui/rows";
import { pick } from "@/lib/rules/core/choice";
import type { BuildSheet } from "@/lib/rules/spheres/sheets/build";
import type { SheetPanel } from "@/lib/rules/spheres/sheets/panel";
import { DeedButton, DeedForm } from "../tools";

/** spheres.monster-death: what is open to a Tamer with no monsters, and to one who hosts such a Tamer. */
export function TamerPanel({
  sheet,
  tamer,
}: {
  sheet: BuildSheet;
  tamer: NonNullable<SheetPanel["tamer"]>;
}): ReactNode {
  const { hosts, joined, guests, monsters } = tamer;
  if (!hosts && guests.length === 0) return null;
  const build = (
    <NewSheetButton tone="primary" wanted={{ kind: "monster", parentId: sheet.id, ownerId: sheet.ownerId }}>
      Build a monster
    </NewSheetButton>
  );
  return (
    <Panel title={hosts ? "No monster" : "Guests"} className="print:hidden">
      {hosts && (
        <Empty action={build}>
          Build a monster from your stored points. Until you can, you may travel with another Tamer.
        </Empty>
      )}
      {joined && (
        <Rows>
          <Row title={`Travelling with ${joined.host}`} aside={<PartWays guestId={sheet.id} />}>
            {joined.lent ? `You command ${joined.lent}.` : "No monster is lent to you."}
          </Row>
        </Rows>
      )}
      {hosts && hosts.length > 0 && !joined && (
        <DeedForm
          deed="askToJoin"
          fixed={{ guestId: sheet.id }}
          fields={[
            pick(
              "hostId",
              "Travel with",
              hosts.map(({ id, name }) => ({ value: id, label: name })),
            ),
          ]}
          submit="Ask to join"
        />
      )}
      {guests.map(({ id, name, lentId }) => (
        <div key={id} className="flex flex-wrap items-center gap-2 text-sm">
          <span className="flex-1 basis-full font-semibold">{name} travels with you.</span>
          {monsters.map((monster) => (
            <DeedButton
              small
              key={monster.id}
              deed="lend"
              input={{ guestId: id, monsterId: monster.id === lentId ? null : monster.id }}
            >
              {monster.id === lentId ? "Take back" : "Lend"} {monster.name}
            </DeedButton>
          ))}
          <PartWays guestId={id} />
        </div>
      ))}
      {hosts && (
        <DeedButton
          tone="danger"
          small
          deed="startOver"
          input={{ sheetId: sheet.id }}
          confirm={{
            title: "Start over?",
            text: `${sheet.data.name} retires, and every point and support is lost.`,
            submit: "Give it all up",
          }}
        >
          Start over
        </DeedButton>
      )}
    </Panel>
  );
}

function PartWays({ guestId }: { guestId: string }): ReactNode {
  return (
    <DeedButton small deed="partWays" input={{ guestId }}>
      Part ways
    </DeedButton>
  );
}
