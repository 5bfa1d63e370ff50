import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { JournalHeader } from "@/components/journal/journal-header";
import { TileGrid } from "@/components/sheet/tile";
import { Empty, Panel } from "@/components/ui/card";
import { Pager, RowLink, Rows } from "@/components/ui/rows";
import { RuleLink } from "@/components/ui/rule-link";
import { Ago } from "@/components/ui/time";
import { search } from "@/lib/server/verbs/journal/search";

export const metadata = { title: "Search" };

export default async function SearchPage({ params, searchParams }: RouteProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const href = `/c/${campaignId}`;
  const { q, found } = await load(search, { ...(await searchParams), campaignId });
  const header = <JournalHeader key={q} campaignId={campaignId} title="Search" q={q} />;
  if (
    !found ||
    [found.posts.items, found.scenes, found.world, found.sheets, found.rules].every(
      (list) => list.length === 0,
    )
  ) {
    return (
      <>
        {header}
        <Empty>
          {found
            ? `Nothing that you can see holds “${q}”. Try fewer words.`
            : "Type a word or two to search for."}
        </Empty>
      </>
    );
  }
  const { world, sheets, rules } = found;
  // A page is found as a notes scene too.
  const isScene = (id: string): boolean => !world.some(({ path }) => path === `world/${id}`);
  const scenes = found.scenes.filter(({ id }) => isScene(id));
  const posts = { ...found.posts, items: found.posts.items.filter(({ sceneId }) => isScene(sceneId)) };
  return (
    <>
      {header}
      {world.length > 0 && (
        <Panel title="In the world">
          <Rows>
            {world.map(({ label, title, path, excerpt }, index) => (
              <RowLink key={index} href={`${href}/${path}`} title={title} aside={label}>
                {excerpt}
              </RowLink>
            ))}
          </Rows>
        </Panel>
      )}
      {(scenes.length + posts.items.length > 0 || posts.more) && (
        <Panel title="In the journal">
          <Rows>
            {scenes.map(({ id, title }) => (
              <RowLink key={id} href={`${href}/journal/${id}`} title={title} />
            ))}
            {posts.items.map(({ id, sceneId, scene, by, at, excerpt }) => (
              <RowLink
                key={id}
                href={`${href}/journal/${sceneId}?post=${id}#${id}`}
                title={<span className="font-normal">{excerpt}</span>}
              >
                {scene} · {by && `${by} · `}
                <Ago at={at} />
              </RowLink>
            ))}
          </Rows>
          <Pager page={posts.page} more={posts.more} query={{ q }} />
        </Panel>
      )}
      {sheets.length > 0 && (
        <Panel title="On sheets">
          <TileGrid tiles={sheets} href={href} />
        </Panel>
      )}
      {rules.length > 0 && (
        <Panel title="In the rules">
          <p className="flex flex-wrap gap-x-4">
            {rules.map(({ id }) => (
              <RuleLink key={id} rule={id} />
            ))}
          </p>
        </Panel>
      )}
    </>
  );
}
