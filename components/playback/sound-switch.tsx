"use client";

import { Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { useSound } from "./use-sound";

export function SoundSwitch({ compact }: { compact?: boolean }): ReactNode {
  const [on, keep] = useSound();
  const Icon = on ? Volume2 : VolumeX;
  const flip = (): void => {
    keep(() => (on ? null : true));
    if (!on)
      import("./sound").then(
        ({ sound }) => sound("help"),
        () => keep(() => null),
      );
  };
  return (
    <Button
      role="switch"
      aria-label="Sound"
      aria-checked={on === true}
      tone={compact ? "quiet" : "plain"}
      className={compact ? "size-11 px-0!" : undefined}
      onClick={flip}
    >
      <Icon size={18} aria-hidden />
      {!compact && `Sound ${on ? "on" : "off"}`}
    </Button>
  );
}
