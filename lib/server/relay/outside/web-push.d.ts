// The package has no types of its own. These are the two functions that we use.
declare module "web-push" {
  export function generateVAPIDKeys(): { publicKey: string; privateKey: string };
  export function generateRequestDetails(
    subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
    payload: string,
    options: { TTL: number; vapidDetails: { subject: string; publicKey: string; privateKey: string } },
  ): { headers: Record<string, string>; body: Buffer };
}
