import type { ReactNode } from "react";
import { load, type RouteProps } from "@/app/load";
import { PageHeader, Panel } from "@/components/ui/card";
import { Link } from "@/components/ui/link";
import { LinkPreviews } from "@/components/world/link-previews";
import { PrivateNote } from "@/components/world/private-note";
import { readPrivateNotes } from "@/lib/server/verbs/world/private-notes";

export const metadata = { title: "My notes" };

export default async function NotesPage({ params }: RouteProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { notes } = await load(readPrivateNotes, { campaignId });
  const general = notes.find(({ subjectId }) => subjectId === campaignId);
  return (
    <div className="mx-auto max-w-3xl space-y-3">
      <PageHeader
        title="My notes"
        note="No page shows them to anyone else. They do travel in the campaign's export, which a GM can download."
      />
      <Panel title="In general" note="You can also keep a note on any page or sheet.">
        <PrivateNote
          subjectId={campaignId}
          body={general?.body ?? ""}
          html={general?.html ?? ""}
          openIfEmpty
        />
      </Panel>
      {notes
        .filter((note) => note !== general)
        .map(({ about, ...note }) => (
          <Panel
            key={note.subjectId}
            title={
              about ? (
                <Link href={`/c/${campaignId}/${about.path}`} className="link tappable">
                  {about.name}
                </Link>
              ) : (
                "Something that is no longer here"
              )
            }
          >
            <PrivateNote {...note} />
          </Panel>
        ))}
      <LinkPreviews />
    </div>
  );
}
