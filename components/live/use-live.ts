"use client";

import { useEffect, useEffectEvent } from "react";
import { onLive, type LiveEvent } from "./connection";

export function useLive(listener: (event: LiveEvent) => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => onLive((event) => hear(event)), []);
}
