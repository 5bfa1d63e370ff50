"use client";

import { Pencil, Swords, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { deleteFightAction, startPreparedFightAction } from "@/app/actions/world";
import { isRefusal } from "@/lib/rules/core/refusal";
import type { FightView } from "@/lib/server/verbs/world/fights";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { ButtonLink } from "../ui/button";
import { Link } from "../ui/link";
import { useStage } from "./stage";

interface Props {
  fights: FightView[];
  /** The page or scene that shows the list. */
  here?: string;
  /** In place of opening the battle's own page. */
  onStarted?(): void;
}

export function FightList({ fights, here, onStarted }: Props): ReactNode {
  const { href } = useCampaign();
  const router = useRouter();
  const stage = useStage();
  const start = async ({ id: fightId, on }: FightView, key: string): Promise<unknown> => {
    const inScene = on.path.startsWith("journal/");
    const result = await startPreparedFightAction({ fightId, sceneId: inScene ? undefined : stage, key });
    if (isRefusal(result)) return result;
    if (onStarted) onStarted();
    else router.push(`${href}/p/${result.procedureId}`);
  };
  return (
    <ul className="divide-y empty:hidden">
      {fights.map((fight) => (
        <li key={fight.id} aria-label={fight.title} className="flex flex-wrap items-center gap-1.5 py-2">
          <div className="flex-1 basis-40">
            <p className="text-sm font-semibold">{fight.title}</p>
            <p className="text-xs text-muted">{fight.line}</p>
            {fight.on.id !== here && (
              <Link href={`${href}/${fight.on.path}`} className="link tappable text-xs">
                {fight.on.title}
              </Link>
            )}
          </div>
          <ActionButton small tone="primary" run={(key) => start(fight, key)}>
            <Swords size={14} aria-hidden /> Start
          </ActionButton>
          <ButtonLink small aria-label={`Edit ${fight.title}`} href={`${href}/battles/new?fight=${fight.id}`}>
            <Pencil size={14} />
          </ButtonLink>
          <ActionButton
            small
            tone="quiet"
            aria-label={`Delete ${fight.title}`}
            confirm={{ title: `Delete ${fight.title}?`, text: "Its NPCs are kept.", submit: "Delete" }}
            run={(key) => deleteFightAction({ fightId: fight.id, key })}
          >
            <Trash2 size={14} />
          </ActionButton>
        </li>
      ))}
    </ul>
  );
}
