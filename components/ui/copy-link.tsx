"use client";

import { Copy } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { Button } from "./button";
import { useHydrated } from "./form";
import { toast } from "./toast";

/** A full address to hand to someone. `origin` is the site's `PUBLIC_URL`, if it has one. */
export function CopyLink({
  label,
  path,
  origin,
}: {
  label: string;
  path: string;
  origin: string | null;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const address = useHydrated() ? `${origin ?? window.location.origin}${path}` : "";
  const copy = async (): Promise<void> => {
    input.current?.select();
    // The clipboard is closed to pages on plain HTTP, such as on a home network.
    if (window.isSecureContext) await navigator.clipboard.writeText(address);
    else document.execCommand("copy");
    toast("Copied.");
  };
  return (
    <div className="flex w-full gap-1.5">
      <input
        ref={input}
        className="input"
        aria-label={label}
        readOnly
        value={address}
        onFocus={({ target }) => target.select()}
      />
      <Button onClick={copy} aria-label={`Copy: ${label}`}>
        <Copy size={16} aria-hidden /> Copy
      </Button>
    </div>
  );
}
