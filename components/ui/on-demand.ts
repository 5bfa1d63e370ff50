import { lazy, type ComponentType, type LazyExoticComponent } from "react";

/** A part whose script is fetched when it is first shown. With no connection it waits: a failed fetch isn't tried again. */
export function onDemand<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => {
    if (globalThis.navigator?.onLine === false)
      await new Promise((back) => window.addEventListener("online", back, { once: true }));
    return load();
  });
}
