import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";

/** A browser's side of RFC 8291: its keys, and how it opens a message. */
export function device(name = "abc") {
  const [curve, auth] = [createECDH("prime256v1"), randomBytes(16)];
  const own = curve.generateKeys();
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));
  return {
    subscription: {
      endpoint: `https://fcm.googleapis.com/fcm/send/${name}`,
      keys: { p256dh: own.toString("base64url"), auth: auth.toString("base64url") },
    },
    open(body) {
      const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const secret = derive(
        curve.computeSecret(sender),
        auth,
        Buffer.concat([Buffer.from("WebPush: info\0"), own, sender]),
        32,
      );
      const cipher = createDecipheriv(
        "aes-128-gcm",
        derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
        derive(secret, salt, "Content-Encoding: nonce\0", 12),
      );
      const padded = Buffer.concat([
        cipher.setAuthTag(sealed.subarray(-16)).update(sealed.subarray(0, -16)),
        cipher.final(),
      ]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
    },
  };
}
