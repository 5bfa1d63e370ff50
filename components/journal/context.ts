"use client";

import { createContext, use } from "react";
import { must } from "@/lib/rules/core/json";
import type { PostView } from "@/lib/server/verbs/journal/views";

/** What a post can ask of the scene around it. */
export interface SceneHandle {
  sceneId: string;
  /** Whether the reader can write here. */
  writes: boolean;
  /** Fetches the posts on the page again. */
  reload(): Promise<void>;
  /** Brings a post into view, or the scene's "end", or the "battle" that is about to appear there. */
  goTo(postId: string): void;
  /** Starts a reply in the composer, with these words quoted if there are any. */
  answer(post: PostView, quoted?: string): void;
}

export const SceneContext = createContext<SceneHandle | null>(null);

export function useScene(): SceneHandle {
  return must(use(SceneContext), "The scene");
}
