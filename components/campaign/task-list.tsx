import { ClipboardCheck, PenLine, Scale, Swords } from "lucide-react";
import type { ReactNode } from "react";
import type { Task } from "@/lib/server/relay/tasks";
import { Badge } from "../ui/badge";
import { RowLink, Rows } from "../ui/rows";
import { Ago, Countdown } from "../ui/time";

const ICONS = { turn: Swords, decision: Scale, sheet: ClipboardCheck };

export function TaskList({ tasks, withCampaign }: { tasks: Task[]; withCampaign?: boolean }): ReactNode {
  return (
    <Rows>
      {tasks.map((task) => {
        const Icon = task.sceneId ? PenLine : ICONS[task.kind];
        const icon = (
          <span
            data-game={task.game}
            className="grid size-9 shrink-0 place-items-center rounded-xl bg-accent/10 text-accent"
          >
            <Icon size={18} aria-hidden />
          </span>
        );
        return (
          <RowLink key={task.key} href={task.href} icon={icon} title={task.text}>
            {task.title} · {withCampaign && `${task.campaign} · `}
            {task.overdue ? (
              <Badge tone="warn">Overdue</Badge>
            ) : task.dueAt ? (
              <Badge tone="warn">
                Due <Countdown to={task.dueAt} />
              </Badge>
            ) : (
              <Ago at={task.since} />
            )}
          </RowLink>
        );
      })}
    </Rows>
  );
}
