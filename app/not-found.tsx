import type { ReactNode } from "react";
import { Doorway } from "@/components/site/page";
import { ButtonLink } from "@/components/ui/button";

export default function NotFound(): ReactNode {
  return (
    <Doorway title="Nothing here" note="This page doesn't exist, or isn't yours to see.">
      <ButtonLink href="/" tone="primary">
        Go home
      </ButtonLink>
    </Doorway>
  );
}
