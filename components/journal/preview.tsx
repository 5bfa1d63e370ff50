import type { ReactNode } from "react";
import { pictureKeysIn, postHtml } from "@/lib/rules/text/post-html";

export default function Preview({ sceneId, text }: { sceneId: string; text: string }): ReactNode {
  // Their sizes aren't known here, so they are left to the pictures.
  const pictures = pictureKeysIn(text).map((key) => ({
    key,
    src: `/api/scenes/${sceneId}/pictures/${key}`,
    width: 0,
    height: 0,
  }));
  return (
    <div
      className="markdown [&_img]:w-auto"
      dangerouslySetInnerHTML={{ __html: postHtml({ body: text, rolls: [], pictures }) }}
    />
  );
}
