"use client";

import { useDeferredValue, useState, type ReactNode } from "react";
import { useCampaign } from "@/components/campaign/context";
import type { PageProps } from "@/components/games/screens";
import { ProcedureCard } from "@/components/procedure/procedure-card";
import { Bar } from "@/components/ui/bar";
import { ButtonLink } from "@/components/ui/button";
import { Empty, Panel } from "@/components/ui/card";
import { SelectField, TextArea, TextField } from "@/components/ui/fields";
import { Form, useHydrated } from "@/components/ui/form";
import { keepDraft, keptDraft } from "@/components/ui/kept-draft";
import { Row, Rows } from "@/components/ui/rows";
import { Ago } from "@/components/ui/time";
import { countWords } from "@/lib/rules/text/count-words";
import type { StoriesPage } from "@/lib/rules/spheres/league/pages";
import { awardText, HALF_WORDS, halvesFor, WHOLE_WORDS } from "@/lib/rules/spheres/league/story-award";
import { figure, points } from "@/lib/rules/spheres/vocabulary";
import { useDeed } from "../tools";

const BLANK = { title: "", body: "" };

export default function Stories({ data }: PageProps<StoriesPage>): ReactNode {
  const { href } = useCampaign();
  const hydrated = useHydrated();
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
        <Panel
          title="Write a story"
          note={`${figure(HALF_WORDS)} words earn half a point, and ${figure(WHOLE_WORDS)} a whole one. A referee reads it first.`}
        >
          {data.authors.length === 0 ? (
            <Empty>Stories pay a character. Once yours is approved, write here.</Empty>
          ) : (
            hydrated && <Desk authors={data.authors} />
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

/** Drawn in the browser alone, since it starts from the draft that is kept there. */
function Desk({ authors }: Pick<StoriesPage, "authors">): ReactNode {
  const { id, me } = useCampaign();
  const key = `story:${id}:${me.id}`;
  const submit = useDeed("submitStory");
  const [draft, setDraft] = useState(() => keptDraft<typeof BLANK>(key) ?? BLANK);
  const [picked, setPicked] = useState("");
  const author = authors.find((each) => each.id === picked) ?? authors[0];
  const words = countWords(useDeferredValue(draft.body));
  const write = (next: typeof BLANK): void => {
    setDraft(next);
    keepDraft(key, next === BLANK ? null : next);
  };
  const send = async (): Promise<void> => {
    if (author && (await submit.run({ ...draft, characterId: author.id }))) write(BLANK);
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
      <TextField
        label="Title"
        maxLength={100}
        value={draft.title}
        onChange={(title) => write({ ...draft, title })}
      />
      <TextArea
        label="Story"
        rows={14}
        hint="Markdown works. Quotations and markup aren't counted."
        value={draft.body}
        onChange={(body) => write({ ...draft, body })}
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
