import { and, count, eq, inArray, isNull } from "drizzle-orm";
import * as z from "zod";
import { postPictures, scenes } from "@/db/schema";
import { pictureKeysIn } from "@/lib/rules/text/post-html";
import { db, now } from "../../core/hall";
import { id, newId } from "../../core/ids";
import { LIMITS } from "../../core/limits";
import type { Picture } from "../../core/pictures/draw";
import { illustrationFrom } from "../../core/pictures/uploads";
import { found, stop } from "../../core/refused";
import { mayRead, postRow, type PostRow } from "../../store/posts";
import type { MemberScope } from "../../store/scope";
import type { User } from "../../store/users";
import { uploadVerb } from "../faces/upload";
import { query } from "../verb";
import { keeps, openScene } from "./open";
import { pictureAddress } from "./views";

const MOST_IN_A_POST = 10;

/** The post takes those of the pictures that it names which are its writer's own and in no post yet. */
export function attachPictures({ person }: MemberScope, post: PostRow): void {
  const keys = pictureKeysIn(post.body);
  if (keys.length > MOST_IN_A_POST) stop("invalid", `A post holds at most ${MOST_IN_A_POST} pictures.`);
  if (keys.length === 0) return;
  const named = and(eq(postPictures.sceneId, post.sceneId), inArray(postPictures.key, keys));
  db()
    .update(postPictures)
    .set({ postId: post.id })
    .where(and(named, eq(postPictures.byId, person.id), isNull(postPictures.postId)))
    .run();
}

function roomFor(user: User, sceneId: string): MemberScope {
  const { scope } = openScene(user, sceneId, "player");
  const held = db()
    .select({ n: count() })
    .from(postPictures)
    .innerJoin(scenes, eq(scenes.id, postPictures.sceneId))
    .where(eq(scenes.campaignId, scope.campaign.id))
    .get();
  if ((held?.n ?? 0) >= LIMITS.postPictures)
    stop("invalid", `A campaign's posts hold at most ${LIMITS.postPictures.toLocaleString("en")} pictures.`);
  return scope;
}

/** A page sends a `file`, and a program its bytes as base64. `markdown` puts it in a post. */
export const addPicture = uploadVerb(
  z.object({
    sceneId: id,
    file: z.union([
      z.instanceof(Blob),
      z
        .base64("Send the picture's bytes as base64.")
        .transform((text) => new Blob([Buffer.from(text, "base64")])),
    ]),
  }),
  {
    allow: (user, { sceneId }) => roomFor(user, sceneId),
    convert: ({ file }) => illustrationFrom(file),
    store({ person }, { image, width, height }, { sceneId }) {
      // Not shaped like an id, since it stays the same through an import.
      const key = `p${newId()}`;
      db()
        .insert(postPictures)
        .values({ sceneId, key, byId: person.id, width, height, image, at: now() })
        .run();
      return {
        key,
        width,
        height,
        src: pictureAddress(sceneId, key),
        markdown: `![Picture](picture/${key})`,
      };
    },
  },
);

const wanted = z.object({ sceneId: id, picture: id });

function pictureFor(user: User, { sceneId, picture }: z.output<typeof wanted>): Buffer {
  const { scope, scene } = openScene(user, sceneId);
  const row = found(
    db()
      .select()
      .from(postPictures)
      .where(and(eq(postPictures.sceneId, sceneId), eq(postPictures.key, picture)))
      .get(),
  );
  const post = row.postId === null ? undefined : postRow(row.postId);
  const shown =
    post && mayRead(scope.person, scene, post) && (post.body.includes(row.key) || keeps(scope.person, post));
  return found((post ? shown : row.byId === user.id) && row).image;
}

/** For its post's readers, while it is in that post. */
export const readPostPicture = query(wanted, (user, input): Picture => ({
  type: "image/webp",
  bytes: pictureFor(user, input),
}));

export const readPostPictureAsText = query(wanted, (user, input) => ({
  type: "image/webp",
  base64: pictureFor(user, input).toString("base64"),
}));
