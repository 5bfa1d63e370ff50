import { generateVAPIDKeys } from "web-push";
import { putSetting, setting } from "../../core/settings";

/** The keys that sign this site's pushes, made at first start. */
export function pushKeys(): { publicKey: string; privateKey: string } {
  const keys = setting("pushKeys");
  if (keys) return keys;
  putSetting("pushKeys", generateVAPIDKeys());
  return pushKeys();
}
