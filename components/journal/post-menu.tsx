"use client";

import { CornerUpLeft, Eye, History, Link2, Pencil, Quote, Trash2, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { setPostReadersAction, withdrawPostAction } from "@/app/actions/journal";
import { GameSlot } from "@/components/games/game-slot";
import { Late } from "@/components/ui/late";
import type { PostView } from "@/lib/server/verbs/journal/views";
import { useCampaign } from "../campaign/context";
import { Button } from "../ui/button";
import { CopyLink } from "../ui/copy-link";
import { Form } from "../ui/form";
import { RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { useScene } from "./context";
import { EditHistory } from "./edit-history";
import { Reactions } from "./reactions";
import { AudienceField, WhisperField, type Readers } from "./readers";

interface Props {
  post: PostView;
  /** The words that the reader had marked on the page. */
  selected: string;
  edit(): void;
  close(): void;
}

const LONGEST_QUOTE = 400;

/** As it reads, less its spoilers and its rolls' results, which may be secret. */
function wordsToQuote({ html }: PostView, selected: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const spoiler of body.querySelectorAll(".spoiler")) spoiler.replaceWith("(spoiler)");
  for (const roll of body.querySelectorAll(".roll"))
    roll.replaceWith(`(${roll.querySelector(".roll-name")?.textContent})`);
  for (const older of body.querySelectorAll("blockquote, .quoted")) older.remove();
  const [whole = "", part = ""] = [body.textContent, selected].map((text) =>
    text.replace(/\s+/g, " ").trim(),
  );
  const words = [...(part && whole.includes(part) ? part : whole)];
  return words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE).join("")}…` : words.join("");
}

function ReadersForm({ post, close }: Pick<Props, "post" | "close">): ReactNode {
  const { reload } = useScene();
  const { people } = useCampaign();
  const action = useAction();
  const [value, setValue] = useState<Readers>({
    audience: post.audience,
    whisperTo: post.whisperIds.filter((id) => people.some((person) => person.id === id)),
  });
  const change = (part: Partial<Readers>): void => setValue({ ...value, ...part });
  const save = async (): Promise<void> => {
    if (!(await action.run((key) => setPostReadersAction({ postId: post.id, ...value, key })))) return;
    close();
    await reload();
  };
  return (
    <Form action={action} submit="Change its readers" onSubmit={save}>
      <AudienceField value={value} onChange={change} />
      <WhisperField value={value} onChange={change} />
      <p className="text-sm text-muted">
        Its earlier versions, its pictures and its rolls go with it. The GMs read every post.
      </p>
    </Form>
  );
}

/** What can be done with a post. */
export default function PostMenu({ post, selected, edit, close }: Props): ReactNode {
  const { href } = useCampaign();
  const { sceneId, writes, answer, reload } = useScene();
  const action = useAction();
  const [opened, open] = useState<"link" | "readers" | "history" | null>(null);
  const { id, withdrawn, managed } = post;
  const setWithdrawn = async (): Promise<void> => {
    if (!(await action.run((key) => withdrawPostAction({ postId: id, withdrawn: !withdrawn, key })))) return;
    close();
    await reload();
  };
  const closing = (then: () => void) => (): void => {
    close();
    then();
  };
  if (opened === "link")
    return (
      <CopyLink
        label="Link to this post"
        path={`${href}/journal/${sceneId}?post=${id}#${id}`}
        origin={null}
      />
    );
  if (opened === "readers") return <ReadersForm post={post} close={close} />;
  if (opened === "history") return <EditHistory postId={id} />;
  const entries = [
    writes && !withdrawn && { Icon: CornerUpLeft, label: "Reply", run: closing(() => answer(post)) },
    writes &&
      !withdrawn && {
        Icon: Quote,
        label: "Quote",
        run: closing(() => answer(post, wordsToQuote(post, selected))),
      },
    { Icon: Link2, label: "Link", run: () => open("link") },
    post.editable && { Icon: Pencil, label: "Edit", run: closing(edit) },
    (withdrawn ? managed : post.editedAt !== null) && {
      Icon: History,
      label: "Earlier versions",
      run: () => open("history"),
    },
    managed && post.card === null && { Icon: Eye, label: "Readers", run: () => open("readers") },
    managed && {
      Icon: withdrawn ? Undo2 : Trash2,
      label: withdrawn ? "Put it back" : "Withdraw",
      run: setWithdrawn,
    },
  ].flatMap((entry) => entry || []);
  return (
    <>
      {!withdrawn && <Reactions post={post} onPicked={close} />}
      <div className="grid grid-cols-2 gap-1.5">
        {entries.map(({ Icon, label, run }) => (
          <Button key={label} className="justify-start px-3!" onClick={run}>
            <Icon size={16} aria-hidden /> {label}
          </Button>
        ))}
      </div>
      {post.mine && post.audience === "all" && !withdrawn && (
        <Late>
          <GameSlot slot="post" props={{ postId: id, body: post.body, close }} />
        </Late>
      )}
      <RefusalNotice refusal={action.refusal} />
    </>
  );
}
