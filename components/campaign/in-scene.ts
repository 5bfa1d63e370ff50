"use client";

import { createContext } from "react";

/** Around a scene's tools: deeds leave their lines in that scene, which then shows them. */
export const InScene = createContext<{ sceneId: string; done(): void } | null>(null);
