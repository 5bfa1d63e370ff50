import type { ReactNode } from "react";
import type { DeliveryStatus } from "@/lib/server/verbs/notices/discord";
import { Notice } from "../ui/notice";
import { Ago } from "../ui/time";

export function DeliveryFailures({ failures }: Pick<DeliveryStatus, "failures">): ReactNode {
  if (failures.length === 0) return null;
  return (
    <Notice tone="warn">
      <p className="font-semibold">Some notices didn&apos;t go out</p>
      {failures.map(({ id, to, failure, retrying, at }) => (
        <p key={id}>
          To {to}, <Ago at={at} />: {failure} {retrying && "It will be tried again."}
        </p>
      ))}
    </Notice>
  );
}
