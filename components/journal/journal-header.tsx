import { Search } from "lucide-react";
import Form from "next/form";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { PageHeader } from "../ui/card";
import { Switcher } from "../ui/rows";

const PARTS = [
  { id: "scene", path: "", label: "Scenes" },
  { id: "notes", path: "?kind=notes", label: "Notes" },
  { id: "rolls", path: "/rolls", label: "Roll log" },
];

interface Props {
  campaignId: string;
  current: string;
  q?: string;
  aside?: ReactNode;
}

export function JournalHeader({ campaignId, current, q, aside }: Props): ReactNode {
  const href = `/c/${campaignId}/journal`;
  return (
    <>
      <PageHeader title="Journal" aside={aside} />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Switcher
          label="Journal"
          links={PARTS.map(({ id, path, label }) => ({ href: href + path, label, current: id === current }))}
        />
        <Form
          action={`${href}/search`}
          prefetch={false}
          role="search"
          className="flex flex-1 basis-56 gap-1.5 sm:max-w-sm"
        >
          <input
            className="input"
            type="search"
            name="q"
            aria-label="Search the campaign"
            placeholder="Search posts, sheets and rules"
            defaultValue={q}
          />
          <Button type="submit" aria-label="Search" className="px-3!">
            <Search size={16} />
          </Button>
        </Form>
      </div>
    </>
  );
}
