import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { FirstSteps as Steps } from "@/lib/server/verbs/guides/read";
import { Panel } from "../ui/card";
import { Row, RowLink, Rows } from "../ui/rows";
import { HideGuide } from "./hide-guide";

interface Props {
  steps: Steps;
  href: string;
  /** The game's word for one. */
  battle: string;
  /** The link to send, while nobody has joined. */
  invitation: ReactNode;
}

const TO_DO = <Circle size={20} aria-label="To do" className="text-muted" />;
const DONE = <CircleCheck size={20} aria-label="Done" className="text-good" />;

export function FirstSteps({ steps, href, battle, invitation }: Props): ReactNode {
  const list: [step: keyof Steps, title: string, path: string, advice: string][] = [
    ["players", "Invite your players", "settings", "A link takes them straight to the sheet builder."],
    ["place", "Prepare a place", "world/new", "A few lines will do. It is hidden until you reveal it."],
    ["scene", "Open the first scene", "journal", "Mention a player, and it waits for their post."],
    ["character", "Approve a character", "sheets", "Each one that is sent in appears on this page."],
    ["battle", `Start a ${battle}`, "battles/new", "It is quickest from a scene's own tools."],
  ];
  return (
    <Panel title="First steps" aside={<HideGuide tone="quiet">Hide the list</HideGuide>}>
      <Rows>
        {list.map(([step, title, path, advice]) =>
          steps[step] ? (
            <Row key={step} icon={DONE} title={<span className="text-muted">{title}</span>} />
          ) : step === "players" && invitation ? (
            <Row key={step} icon={TO_DO} title={title}>
              <div className="space-y-2">
                <p>{advice}</p>
                {invitation}
              </div>
            </Row>
          ) : (
            <RowLink key={step} icon={TO_DO} title={title} href={`${href}/${path}`}>
              {advice}
            </RowLink>
          ),
        )}
      </Rows>
    </Panel>
  );
}
