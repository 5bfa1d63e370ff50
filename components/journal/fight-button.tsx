"use client";

import { Swords } from "lucide-react";
import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "../ui/button";
import { Drawer } from "../ui/drawer";
import { useHydrated } from "../ui/form";
import { onDemand } from "../ui/on-demand";

const FightForm = onDemand(() => import("./fight-form"));

export interface Foe {
  id: string;
  name: string;
}

/** Without `foes`, the GM picks them. */
export function FightButton({
  foes,
  children,
  ...button
}: { foes?: Foe[] } & ComponentProps<typeof Button>): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button disabled={!useHydrated()} onClick={() => setOpen(true)} {...button}>
        <Swords size={16} aria-hidden /> {children}
      </Button>
      {open && (
        <Drawer title="Who fights?" onClose={() => setOpen(false)}>
          <FightForm met={foes} close={() => setOpen(false)} />
        </Drawer>
      )}
    </>
  );
}
