"use client";

import { Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { useSound } from "./use-sound";

export function SoundSwitch(): ReactNode {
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
    <Button role="switch" aria-checked={on === true} onClick={flip}>
      <Icon size={16} aria-hidden /> Sound <span aria-hidden>{on ? "on" : "off"}</span>
    </Button>
  );
}
