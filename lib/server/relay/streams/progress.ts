import { sendTo, type LongJob } from "./hub";

/** Takes the share of a job that is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** Tells these users' open pages of each whole percent. */
export function progressTo(userIds: string[], job: LongJob): Progress {
  let told = -1;
  return (share) => {
    const percent = Math.min(100, Math.floor(share * 100));
    if (percent === told) return;
    told = percent;
    for (const userId of userIds) sendTo(userId, { type: "progress", job, percent });
  };
}
