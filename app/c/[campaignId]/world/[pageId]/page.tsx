import { ChevronRight, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { load, loadIn, type RouteProps } from "@/app/load";
import { SampleHint } from "@/components/guide/sample-hint";
import { ButtonLink } from "@/components/ui/button";
import { Card, Panel } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { Appearances } from "@/components/world/appearances";
import { AudienceBadge } from "@/components/world/audience-badge";
import { EncounterTable } from "@/components/world/encounter-table";
import { FightList } from "@/components/world/fight-list";
import { LinkPreviews } from "@/components/world/link-previews";
import { PageMap } from "@/components/world/map";
import { NewPageButton } from "@/components/world/new-page";
import { QuickNpc } from "@/components/world/npc-buttons";
import { PageIcon } from "@/components/world/page-icon";
import { pageAddress, PageList } from "@/components/world/page-list";
import { PageSettings } from "@/components/world/page-settings";
import { PageText } from "@/components/world/page-text";
import { PictureButton } from "@/components/world/picture-button";
import { PrivateNote } from "@/components/world/private-note";
import { Prose } from "@/components/world/prose";
import { QuestPanel } from "@/components/world/quest";
import { RevealButtons } from "@/components/world/reveal";
import { Secrets } from "@/components/world/secrets";
import { StagePicker, Stages } from "@/components/world/stage";
import { ViewingAs } from "@/components/world/view-as";
import { PAGE_TYPE_NAMES } from "@/lib/rules/world/page";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { readGuide } from "@/lib/server/verbs/guides/read";
import { readPage } from "@/lib/server/verbs/world/read";

export const metadata = { title: "World" };

export default async function WorldEntryPage({
  params,
  searchParams,
}: RouteProps<"pageId">): Promise<ReactNode> {
  const { campaignId, pageId } = await params;
  const { as } = await searchParams;
  const { href, me } = (await load(readCampaign, { campaignId })).info;
  const page = await loadIn(campaignId, readPage, { pageId, as });
  const {
    title,
    type,
    parentId,
    locked,
    audience,
    postId,
    body,
    html,
    edited,
    map,
    quest,
    table,
    fights,
    opponents,
    inside,
    note,
  } = page;
  const { sample } = await load(readGuide, { campaignId });
  const gm = audience !== null;
  const writes = me.role !== "spectator" && !as;
  return (
    <Stages key={pageId} scenes={page.scenes} usual={sample?.sceneId}>
      <ViewingAs as={as} />
      <header className="space-y-2">
        <nav aria-label="Inside" className="flex flex-wrap items-center gap-x-1 text-sm empty:hidden">
          {page.above.map((each) => (
            <span key={each.id} className="flex items-center gap-1">
              <Link href={pageAddress(href, each.id, as)} className="link tappable">
                {each.title}
              </Link>
              <ChevronRight size={14} aria-hidden />
            </span>
          ))}
        </nav>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <div>
            <h1 className="text-2xl font-extrabold tracking-tight">{title}</h1>
            <p className="flex flex-wrap items-center gap-1.5 text-sm text-muted">
              <PageIcon type={type} size={14} /> {PAGE_TYPE_NAMES[type]}{" "}
              {gm && <AudienceBadge audience={audience} />}
            </p>
          </div>
          <div className="flex flex-wrap gap-1.5">
            {gm && <RevealButtons audience={audience} of={{ pageId }} />}
            {page.manages && writes && (
              <PageSettings pageId={pageId} stored={{ title, type, parentId, locked }} />
            )}
          </div>
        </div>
      </header>
      <div className="grid items-start gap-4 lg:grid-cols-[1fr_22rem]">
        <div className="space-y-4">
          <Card className="space-y-3">
            {map && <PageMap {...map} {...{ pageId, title, gm, as }} />}
            {page.editable && writes ? (
              <PageText
                {...{ pageId, postId, body, html, edited }}
                blank={!map && type !== "map" && !quest && !table?.common.length}
              />
            ) : body ? (
              <Prose html={html} />
            ) : (
              !map &&
              page.passages.length === 0 && (
                <p className="text-sm text-muted">Nothing more is known of it yet.</p>
              )
            )}
            <div className="flex flex-wrap gap-x-1.5 gap-y-3 empty:hidden [&>:is(div,form)]:w-full">
              <Secrets subjectId={pageId} passages={page.passages} gm={gm} />
              {gm && !map && (
                <PictureButton
                  pageId={pageId}
                  primary={type === "map"}
                  label={type === "map" ? "Upload the map" : "Add a picture or map"}
                />
              )}
            </div>
          </Card>
          <SampleHint guide={sample} href={href} here={pageId} />
          {quest && <QuestPanel {...{ pageId, quest, gm }} />}
          {table && opponents && <EncounterTable pageId={pageId} table={table} terms={opponents} />}
          {gm && (
            <Panel
              title="Prepared fights"
              note={fights.length === 0 && "Set one up now, and start it with one tap when they get here."}
            >
              <FightList fights={fights} here={pageId} />
              <div className="flex flex-wrap gap-1.5">
                <ButtonLink small href={`${href}/battles/new?on=${pageId}`}>
                  <Swords size={14} aria-hidden /> Prepare a fight
                </ButtonLink>
                <QuickNpc small terms={opponents} />
              </div>
            </Panel>
          )}
        </div>
        <div className="space-y-4">
          {page.scenes.length > 0 && (
            <Card>
              <StagePicker />
            </Card>
          )}
          {(inside.length > 0 || gm) && (
            <Panel title="Inside it" aside={writes && page.editable && <NewPageButton parentId={pageId} />}>
              {inside.length > 0 && <PageList pages={inside} href={href} as={as} />}
            </Panel>
          )}
          <Appearances appearances={page.appearances} href={href} as={as} />
          {note && (
            <Panel title="My notes">
              <PrivateNote subjectId={pageId} {...note} />
            </Panel>
          )}
        </div>
      </div>
      <LinkPreviews as={as} />
    </Stages>
  );
}
