import { stop } from "../core/refused";
import type { User } from "./users";

export function demandAccount(user: User): void {
  if (user.guest)
    stop(
      "forbidden",
      "That needs an account. A seat at the table reaches its own campaign, and nothing else.",
    );
}

/**
 * Every verb runs in this. A guest gets only what is done inside their campaign, so a verb that never enters it is
 * refused, and a new verb is closed to guests without knowing of them.
 */
export function confined<Result>(user: User, work: (user: User) => Result): Result {
  if (!user.guest) return work(user);
  const guest = { ...user.guest, entered: false };
  const result = work({ ...user, guest });
  if (!guest.entered) demandAccount(user);
  return result;
}
