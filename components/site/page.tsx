import type { ReactNode } from "react";
import { Card } from "../ui/card";

export function Page({ children }: { children: ReactNode }): ReactNode {
  return (
    <main id="main" className="mx-auto max-w-6xl space-y-4 px-3 py-4 sm:px-4 sm:py-6">
      {children}
    </main>
  );
}

/** A page that is one small form or message, such as signing in. */
export function Doorway({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <main id="main" className="mx-auto max-w-sm space-y-5 px-3 py-10 sm:py-16">
      <div className="space-y-2 text-center">
        <img src="/icon.svg" alt="" width={56} height={56} className="mx-auto" />
        <h1 className="text-2xl font-extrabold tracking-tight">{title}</h1>
        {note && <p className="text-sm text-muted">{note}</p>}
      </div>
      <Card className="grid gap-4">{children}</Card>
    </main>
  );
}
