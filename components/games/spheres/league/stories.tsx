"use client";

import { useDeferredValue, useState, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import type { PageProps } from "@/components/games/screens";
import { ProcedureCard } from "@/components/procedure/procedure-card";
import { ActionButton } from "@/components/ui/action-button";
import { Bar } from "@/components/ui/bar";
import { ButtonLink } from "@/components/ui/button";
import { Empty, Panel } from "@/components/ui/card";
import { SelectField, TextArea, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Row, Rows } from "@/components/ui/rows";
import { Ago } from "@/components/ui/time";
import { useDraft, type Draft } from "@/components/ui/use-draft";
import { useFormerDraft } from "@/components/ui/use-kept";
import { countWords } from "@/lib/rules/text/count-words";
import type { StoriesPage } from "@/lib/rules/spheres/league/pages";
import { awardText, HALF_WORDS, halvesFor, WHOLE_WORDS } from "@/lib/rules/spheres/league/story-award";
import { figure, points } from "@/lib/rules/spheres/vocabulary";
import { DeedButton, useDeed } from "../tools";

const BLANK = { title: "", body: "", mends: "" };
type Manuscript = Draft<typeof BLANK>;

export default function Stories({ data }: PageProps<StoriesPage>): ReactNode {
  const { id: campaignId, href, me } = useCampaign();
  const manuscript = useDraft(`story:${campaignId}`, BLANK);
  useFormerDraft(`story:${campaignId}:${me.id}`, manuscript.set);
  const journal = data.posted.length > 0 && (
    <ButtonLink small href={`${href}/journal`}>
      Read them in the journal
    </ButtonLink>
  );
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr]">
      <div className="space-y-4">
        {data.waiting.map((id) => (
          <ProcedureCard key={id} id={id} />
        ))}
        {data.returned.length > 0 && <Returned stories={data.returned} manuscript={manuscript} />}
        <Panel
          title="Write a story"
          note={`${figure(HALF_WORDS)} words earn half a point, and ${figure(WHOLE_WORDS)} a whole one. A referee reads it first.`}
        >
          {data.authors.length === 0 ? (
            <Empty>Stories pay a character. Once yours is approved, write here.</Empty>
          ) : (
            <Desk authors={data.authors} manuscript={manuscript} />
          )}
        </Panel>
      </div>
      <Panel title="Posted" aside={journal}>
        {data.posted.length === 0 && <Empty>No story has been posted yet. Write the first.</Empty>}
        <Rows>
          {data.posted.map(({ id, title, author, words, halves, at }) => (
            <Row key={id} title={title} aside={`Earned ${awardText(halves)}`}>
              {author} · {points(words, "word")} · <Ago at={at} />
            </Row>
          ))}
        </Rows>
      </Panel>
    </div>
  );
}

function Desk({ authors, manuscript }: Pick<StoriesPage, "authors"> & { manuscript: Manuscript }): ReactNode {
  const submit = useDeed("submitStory");
  const { value: draft, set: write } = manuscript;
  const [picked, setPicked] = useState("");
  const author = authors.find((each) => each.id === picked) ?? authors[0];
  const words = countWords(useDeferredValue(draft.body));
  const send = async (): Promise<void> => {
    if (author) await manuscript.send(() => submit.run({ ...draft, characterId: author.id }));
  };
  return (
    <Form action={submit} submit="Send to the referee" onSubmit={send}>
      {authors.length > 1 && (
        <SelectField
          label="Points go to"
          options={authors.map(({ id, name }) => ({ value: id, label: name }))}
          value={author?.id ?? ""}
          onChange={setPicked}
        />
      )}
      <TextField label="Title" maxLength={100} value={draft.title} onChange={(title) => write({ title })} />
      <TextArea
        label="Story"
        rows={14}
        hint="Markdown works. Quotations and markup aren't counted."
        value={draft.body}
        onChange={(body) => write({ body })}
      />
      <Bar
        label={points(words, "word")}
        tone="accent"
        value={words}
        max={WHOLE_WORDS}
        text={`Worth ${awardText(halvesFor(words))}`}
      />
      {Boolean(author?.halves) && (
        <p className="text-sm text-muted">{author?.name} has half a point waiting for its pair.</p>
      )}
    </Form>
  );
}

function Returned({
  stories,
  manuscript,
}: {
  stories: StoriesPage["returned"];
  manuscript: Manuscript;
}): ReactNode {
  const replacing = {
    title: "Replace your draft?",
    text: "What you have written under “Write a story” is lost.",
    submit: "Replace it",
  };
  return (
    <Panel title="Back with you" note="Each stays here until you send it again or throw it away.">
      {stories.map(({ id, title, body, outcome }) => (
        <div key={id} role="group" aria-label={title} className="space-y-2 rounded-xl border p-3 text-sm">
          <details>
            <summary className="py-1 font-semibold">{title}</summary>
            <p className="whitespace-pre-wrap">{body}</p>
          </details>
          <p>{outcome}</p>
          <div className="flex flex-wrap gap-2">
            <ActionButton
              small
              run={async () => manuscript.set({ title, body, mends: id })}
              confirm={manuscript.value.body ? replacing : undefined}
            >
              Mend it
            </ActionButton>
            <DeedButton
              small
              tone="danger"
              deed="discardStory"
              input={{ storyId: id }}
              confirm={{
                title: `Throw “${title}” away?`,
                text: "It doesn't come back again.",
                submit: "Throw it away",
              }}
            >
              Throw away
            </DeedButton>
          </div>
        </div>
      ))}
    </Panel>
  );
}
