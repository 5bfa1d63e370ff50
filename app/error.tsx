"use client";

import type { ReactNode } from "react";
import { Doorway } from "@/components/site/page";
import { Button } from "@/components/ui/button";

export default function ErrorPage(): ReactNode {
  return (
    <Doorway
      title="This page couldn't be shown"
      note="Nothing was lost. If it keeps happening, the server's log has the details."
    >
      <Button tone="primary" onClick={() => window.location.reload()}>
        Try again
      </Button>
    </Doorway>
  );
}
