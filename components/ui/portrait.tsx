"use client";

import clsx from "clsx";
import { createContext, use, type ReactNode } from "react";

/** Where pictures come from. A published page has an address of its own, which needs no sign-in. */
export const PortraitSource = createContext("/api/portraits");

/** On a battle's pages. Its board may show a hidden sheet, whose species the players then know. */
export const PortraitBattle = createContext<{ id: string; version: number } | null>(null);

interface Props {
  sheetId: string;
  size?: number;
  /** Changes with the picture, so that a new one shows at once. */
  version?: number;
  /** On a board, the form that it has taken. */
  form?: string;
  className?: string;
}

/** A sheet's picture, generated until one is uploaded. It always stands beside the name, so it has no text. */
export function Portrait({ sheetId, size = 40, version, form, className }: Props): ReactNode {
  const battle = use(PortraitBattle);
  const query = new URLSearchParams({
    ...(battle && { battle: battle.id }),
    ...(form && { form }),
    v: String(battle?.version ?? version ?? 0),
  });
  return (
    <img
      src={`${use(PortraitSource)}/${sheetId}?${query}`}
      alt=""
      width={size}
      height={size}
      draggable={false}
      loading="lazy"
      style={{ width: size, height: size }}
      className={clsx("shrink-0 rounded-[28%] bg-sunken object-cover", className)}
    />
  );
}
