import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { RuleEntry } from "@/components/campaign/rule-entry";
import { Badge } from "@/components/ui/badge";
import { Card, PageHeader } from "@/components/ui/card";
import { readRulebook } from "@/lib/server/verbs/campaigns/read";

export const metadata = { title: "Rules" };

export default async function RulesPage({ params }: RouteProps): Promise<ReactNode> {
  const { name, credit, chapters, houseRules } = await load(readRulebook, await params);
  return (
    <>
      <PageHeader title={`The rules of ${name}`} note={credit} />
      <p className="text-sm">
        Plain text is the author&apos;s rule, in our words. A <Badge tone="info">Ruling</Badge> is what
        Tamerhall decided where the author is silent or unclear.
      </p>
      <div className="grid items-start gap-4 lg:grid-cols-[13rem_1fr]">
        <nav aria-label="Chapters" className="flex flex-wrap gap-x-4 lg:sticky lg:top-4 lg:flex-col">
          {chapters.map(({ title }, index) => (
            <a key={title} href={`#chapter-${index + 1}`} className="link tappable py-1 text-sm">
              {title}
            </a>
          ))}
        </nav>
        <div className="max-w-3xl space-y-4">
          {chapters.map(({ title, note, rules }, index) => (
            <Card key={title} id={`chapter-${index + 1}`} className="scroll-mt-4">
              <h2 className="text-xl font-extrabold text-accent">{title}</h2>
              {note && <p className="text-sm text-muted">{note}</p>}
              {rules.map((rule) => (
                <RuleEntry
                  key={rule.id}
                  rule={rule}
                  houseRules={houseRules.filter((each) => each.rule === rule.id)}
                />
              ))}
            </Card>
          ))}
        </div>
      </div>
    </>
  );
}
