import { Download, NotebookPen, Package } from "lucide-react";
import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { ButtonLink, buttonClass } from "@/components/ui/button";
import { Card, Empty, PageHeader, Panel } from "@/components/ui/card";
import { Switcher } from "@/components/ui/rows";
import { FightList } from "@/components/world/fight-list";
import { NewPageButton } from "@/components/world/new-page";
import { PageList } from "@/components/world/page-list";
import { ViewAs, ViewingAs } from "@/components/world/view-as";
import { PAGE_TYPE_NAMES, PAGE_TYPES } from "@/lib/rules/world/page";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { readWorld } from "@/lib/server/verbs/world/read";

export const metadata = { title: "World" };

/** With fewer pages than this, a filter would take more room than the list. */
const WORTH_FILTERING = 8;

export default async function WorldPage({ params, searchParams }: RouteProps): Promise<ReactNode> {
  const { id: campaignId, href, gm, me } = (await load(readCampaign, await params)).info;
  const { as, type: wanted } = await searchParams;
  const { pages, fights } = await load(readWorld, { campaignId, as });
  const types = PAGE_TYPES.filter((each) => pages.some((page) => page.type === each));
  const type = types.find((each) => each === wanted);
  const filters = [undefined, ...types].map((each) => ({
    href: `${href}/world?${new URLSearchParams({ ...(as && { as }), ...(each && { type: each }) })}`,
    label: each ? PAGE_TYPE_NAMES[each] : "All",
    current: each === type,
  }));
  return (
    <div className="mx-auto max-w-3xl space-y-3">
      <PageHeader
        title="The world"
        aside={
          <>
            {gm && <ViewAs as={as} />}
            {me.role !== "spectator" && !as && <NewPageButton />}
          </>
        }
      />
      <ViewingAs as={as} />
      {pages.length >= WORTH_FILTERING && types.length > 1 && (
        <Switcher label="Kinds of page" links={filters} />
      )}
      {pages.length > 0 ? (
        <Card className="py-1">
          <PageList
            pages={pages.filter((page) => !type || page.type === type)}
            href={href}
            as={as}
            nested={!type}
          />
        </Card>
      ) : (
        <Empty>
          {gm && !as
            ? "No pages yet. Make a town, a route, a map or a quest. Each stays hidden until you reveal it."
            : "Nothing is known yet. Places, people and quests appear here as the GM reveals them."}
        </Empty>
      )}
      {fights.length > 0 && (
        <Panel title="Prepared fights" note="Only the GMs see these.">
          <FightList fights={fights} />
        </Panel>
      )}
      {!as && (
        <div className="flex flex-wrap gap-2">
          <ButtonLink small href={`${href}/world/notes`}>
            <NotebookPen size={14} aria-hidden /> My notes
          </ButtonLink>
          {gm && (
            <ButtonLink small href={`${href}/world/packs`}>
              <Package size={14} aria-hidden /> Packs
            </ButtonLink>
          )}
          <a href={`${href}/world/download`} download className={buttonClass({ small: true })}>
            <Download size={14} aria-hidden /> Download as Markdown
          </a>
        </div>
      )}
    </div>
  );
}
