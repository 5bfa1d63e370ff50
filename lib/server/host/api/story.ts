import { nudge, passInScene, setCast, setWaiting } from "../../verbs/journal/cast";
import { readChronicle } from "../../verbs/journal/chronicle";
import { readDraft, saveDraft } from "../../verbs/journal/drafts";
import { readLineUp, startFight } from "../../verbs/journal/fight";
import { readNewScenes } from "../../verbs/journal/list";
import { followScene, markRead, markSeen } from "../../verbs/journal/marks";
import { addPicture, readPostPictureAsText } from "../../verbs/journal/pictures";
import { readPostEdits } from "../../verbs/journal/read";
import { react, setPostReaders, withdrawPost } from "../../verbs/journal/revise";
import { closeScene } from "../../verbs/journal/scenes";
import { listMentionable } from "../../verbs/journal/speakers";
import { readPosts } from "../../verbs/journal/story";

/** The API's operations for playing in a scene. */
export const STORY = {
  readNewScenes: ["GET /scenes", readNewScenes, "Your scenes that have something new, with their last lines"],
  readPosts: [
    "GET /scenes/{sceneId}/posts",
    readPosts,
    "Posts from your first unread one, or around any other",
  ],
  markSeen: ["POST /scenes/{sceneId}/seen", markSeen, "Mark these posts as read"],
  markRead: ["POST /posts/{postId}/read", markRead, "Mark a post, and all before it, as read"],
  followScene: ["PUT /scenes/{sceneId}/follow", followScene, "Follow or mute a scene, or with null neither"],
  closeScene: ["POST /scenes/{sceneId}/close", closeScene, "Close a scene, or open it again"],
  setCast: ["PUT /scenes/{sceneId}/cast", setCast, "Say who is in a scene"],
  setWaiting: ["PUT /scenes/{sceneId}/waiting", setWaiting, "Say whose posts a scene waits for"],
  passInScene: ["POST /scenes/{sceneId}/pass", passInScene, "Pass, where a scene waits for you"],
  nudge: ["POST /scenes/{sceneId}/nudge", nudge, "Remind those whom a scene waits for, once a day"],
  listMentionable: ["GET /scenes/{sceneId}/names", listMentionable, "The names that an @ can call on"],
  readDraft: ["GET /scenes/{sceneId}/draft", readDraft, "Your draft"],
  saveDraft: ["PUT /scenes/{sceneId}/draft", saveDraft, "Keep your draft"],
  addPostPicture: ["POST /scenes/{sceneId}/pictures", addPicture, "Upload a picture for a post, as base64"],
  readPostPicture: [
    "GET /scenes/{sceneId}/pictures/{picture}",
    readPostPictureAsText,
    "A post's picture, as base64",
  ],
  readPostEdits: ["GET /posts/{postId}/edits", readPostEdits, "A post's earlier versions"],
  withdrawPost: ["POST /posts/{postId}/withdraw", withdrawPost, "Withdraw a post, or put it back"],
  setPostReaders: ["PUT /posts/{postId}/readers", setPostReaders, "Change who can read a post"],
  react: ["PUT /posts/{postId}/reactions/{reaction}", react, "React to a post, or take that back"],
  readLineUp: ["GET /scenes/{sceneId}/line-up", readLineUp, "Who of a scene's cast can fight, and whom"],
  startFight: ["POST /scenes/{sceneId}/fights", startFight, "Start a battle in a scene, with no set-up"],
  readChronicle: [
    "GET /campaigns/{campaignId}/chronicle",
    readChronicle,
    "The story as Markdown or HTML, a piece at a time",
  ],
} as const;
