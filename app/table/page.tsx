import type { ReactNode } from "react";
import { Doorway } from "@/components/site/page";
import { CodeForm } from "@/components/table/code-form";
import { Screen } from "@/components/table/screen";
import { Notice } from "@/components/ui/notice";
import { isRefusal } from "@/lib/rules/core/refusal";
import { tidyCode } from "@/lib/server/core/codes";
import { readTableScreen } from "@/lib/server/verbs/table/screen";
import type { RouteProps } from "../load";

export const metadata = { title: "Table view" };

export default async function TableViewPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const code = String((await searchParams).code ?? "");
  const screen = code ? readTableScreen(code) : null;
  if (screen && !isRefusal(screen)) return <Screen code={tidyCode(code)} first={screen} />;
  return (
    <Doorway title="Table view" note="Type the code that the GM has under More, At the table.">
      {screen && <Notice tone="bad">{screen.refused}</Notice>}
      <CodeForm path="/table" code={code} submit="Show the table" />
    </Doorway>
  );
}
