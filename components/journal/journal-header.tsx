import { Search } from "lucide-react";
import Form from "next/form";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { PageHeader } from "../ui/card";

interface Props {
  campaignId: string;
  title: string;
  q?: string;
  aside?: ReactNode;
}

export function JournalHeader({ campaignId, title, q, aside }: Props): ReactNode {
  return (
    <>
      <PageHeader title={title} aside={aside} />
      <Form
        action={`/c/${campaignId}/journal/search`}
        prefetch={false}
        role="search"
        className="flex gap-1.5 sm:max-w-sm"
      >
        <input
          className="input"
          type="search"
          name="q"
          aria-label="Search the campaign"
          placeholder="Search posts, pages, sheets and rules"
          defaultValue={q}
        />
        <Button type="submit" aria-label="Search" className="px-3!">
          <Search size={16} />
        </Button>
      </Form>
    </>
  );
}
