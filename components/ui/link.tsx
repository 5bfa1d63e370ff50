"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { createPortal } from "react-dom";

function LoadingBar(): ReactNode {
  if (!useLinkStatus().pending) return null;
  return createPortal(
    <div
      role="progressbar"
      aria-label="Loading the page"
      className="fixed inset-x-0 top-0 z-50 h-1 origin-left animate-load bg-accent"
    />,
    document.body,
  );
}

/**
 * Shows a bar across the top while its page is on the way. A `loading.tsx` would instead answer 200 before a
 * page could refuse its viewer. Pages are made for each request, so nothing is fetched ahead.
 */
export function Link({ children, ...rest }: ComponentProps<typeof NextLink>): ReactNode {
  return (
    <NextLink prefetch={false} {...rest}>
      {children}
      <LoadingBar />
    </NextLink>
  );
}
