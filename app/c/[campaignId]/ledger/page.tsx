import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { AdjustForm, ReverseButton } from "@/components/ledger/ledger-forms";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Empty, PageHeader, Panel } from "@/components/ui/card";
import { Pager, Row, RowLink, Rows, Switcher } from "@/components/ui/rows";
import { RuleLink } from "@/components/ui/rule-link";
import { Ago } from "@/components/ui/time";
import { signed } from "@/lib/rules/core/words";
import { readCampaign } from "@/lib/server/verbs/campaigns/read";
import { readLedger } from "@/lib/server/verbs/ledger/read";

export const metadata = { title: "Ledger" };

const FIGURE = "text-base font-bold text-ink tabular-nums";

export default async function LedgerPage({ params, searchParams }: RouteProps): Promise<ReactNode> {
  const { id: campaignId, gm } = (await load(readCampaign, await params)).info;
  const { currencies, currency, account, balances, entries } = await load(readLedger, {
    ...(await searchParams),
    campaignId,
  });
  const all = `?currency=${currency.id}`;
  const keeps = gm && !currency.derived;
  return (
    <>
      <PageHeader
        title="Ledger"
        note="Every change to a balance, with its reason. Nothing here is ever erased."
      />
      {currencies.length > 1 && (
        <Switcher
          label="Currency"
          links={currencies.map(({ id, name }) => ({
            href: `?currency=${id}`,
            label: name,
            current: id === currency.id,
          }))}
        />
      )}
      <div className="grid items-start gap-4 lg:grid-cols-[20rem_1fr]">
        <div className="space-y-4">
          <Panel title="Balances" aside={<RuleLink rule={currency.rule} />}>
            {balances.length === 0 && <Empty>Balances appear once sheets are approved.</Empty>}
            <div className="-mx-2 max-h-96 overflow-y-auto px-2">
              <Rows>
                {balances.map(({ id, name, amount, held, note }) => (
                  <RowLink
                    key={id}
                    href={`${all}&account=${encodeURIComponent(id)}`}
                    title={name}
                    aside={<span className={FIGURE}>{amount.toLocaleString("en")}</span>}
                  >
                    {[note, held > 0 && `${held} held`].filter(Boolean).join(" · ")}
                  </RowLink>
                ))}
              </Rows>
            </div>
          </Panel>
          {keeps && balances.length > 0 && (
            <Panel title="Award or correct">
              <AdjustForm
                key={`${currency.id}:${account?.id}`}
                currency={currency.id}
                accounts={balances}
                initial={account?.id ?? ""}
              />
            </Panel>
          )}
        </div>
        <Panel
          title={
            account
              ? `${account.name}: ${account.amount.toLocaleString("en")} ${currency.name}`
              : `${currency.name} entries`
          }
          aside={
            account && (
              <ButtonLink small href={all}>
                Show everyone&apos;s
              </ButtonLink>
            )
          }
        >
          {entries.items.length === 0 && (
            <Empty>No entries yet. They are written as the game is played.</Empty>
          )}
          <Rows>
            {entries.items.map((entry) => (
              <Row
                key={entry.id}
                title={
                  <>
                    {entry.reason} {entry.reversed && <Badge tone="warn">Reversed</Badge>}
                  </>
                }
                aside={
                  <>
                    {keeps && !entry.reversed && !entry.refund && (
                      <ReverseButton
                        entryId={entry.id}
                        what={entry.reason}
                        paidFor={entry.paidFor}
                        upgradeStays={entry.upgradeStays}
                      />
                    )}
                    <span className={FIGURE}>
                      {entry.change === 0 ? `±${entry.amount.toLocaleString("en")}` : signed(entry.change)}
                    </span>
                  </>
                }
              >
                {entry.from} → {entry.to} · {entry.by && `by ${entry.by} · `}
                <Ago at={entry.at} /> <RuleLink rule={entry.rule} />
              </Row>
            ))}
          </Rows>
          <Pager
            page={entries.page}
            more={entries.more}
            query={{ currency: currency.id, ...(account && { account: account.id }) }}
          />
        </Panel>
      </div>
    </>
  );
}
