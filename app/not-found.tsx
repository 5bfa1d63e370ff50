import type { ReactNode } from "react";
import { ReloadOnceFound } from "@/components/live/reload-once-found";
import { Doorway } from "@/components/site/page";
import { ButtonLink } from "@/components/ui/button";

export default function NotFound(): ReactNode {
  return (
    <Doorway title="Nothing here" note="This page doesn't exist, or isn't yours to see.">
      <ReloadOnceFound />
      <ButtonLink href="/" tone="primary">
        Go home
      </ButtonLink>
    </Doorway>
  );
}
