"use client";

import { QrCode } from "lucide-react";
import type { ReactNode } from "react";
import { createPlaceLinkAction } from "@/app/actions/campaigns";
import { addSeatAction, endPhoneAction } from "@/app/actions/table";
import type { Holder } from "@/lib/server/verbs/table/read";
import { useCampaign } from "../campaign/context";
import { DrawButton } from "../faces/draw-button";
import { PortraitDialog } from "../sheet/portrait-dialog";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Empty } from "../ui/card";
import { CopyLink } from "../ui/copy-link";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/fields";
import { Form } from "../ui/form";
import { Portrait } from "../ui/portrait";
import { Unsent } from "../ui/unsent";
import { useLines } from "../ui/use-lines";
import { PhoneCode } from "./phone-code";

type Seat = Holder & { phone: boolean; claimToken: string | null };

function SeatRow({ seat, origin }: { seat: Seat; origin: string | null }): ReactNode {
  const campaignId = useCampaign().id;
  const { id: userId, name, picture, phone, claimToken } = seat;
  const trigger = (
    <Button small hidden={phone}>
      <QrCode size={14} aria-hidden /> Let a phone in
    </Button>
  );
  return (
    <div role="group" aria-label={`${name}'s seat`} className="space-y-2 border-t pt-3">
      <div className="flex items-center gap-3">
        <Portrait sheetId={userId} version={picture ?? 0} size={56} />
        <div>
          <h3 className="text-lg leading-tight font-extrabold">{name}</h3>
          <p className="text-sm text-muted">{phone ? "Plays on a phone" : "Plays on this device"}</p>
        </div>
      </div>
      <div className="flex flex-wrap gap-1.5">
        <PortraitDialog sheetId={userId} label="Picture" />
        <DrawButton small sheetId={userId} name={name} />
        <Dialog title={`${name}'s phone`} trigger={trigger}>
          {() => <PhoneCode seat={seat} origin={origin} />}
        </Dialog>
        {phone && (
          <ActionButton small tone="danger" run={(key) => endPhoneAction({ campaignId, userId, key })}>
            End the phone
          </ActionButton>
        )}
        {!claimToken && (
          <ActionButton small run={(key) => createPlaceLinkAction({ campaignId, userId, key })}>
            Link to claim it
          </ActionButton>
        )}
      </div>
      {claimToken && (
        <>
          <CopyLink label={`Link to claim ${name}'s seat`} path={`/join/${claimToken}`} origin={origin} />
          <p className="text-xs text-muted">
            It works once, and gives the seat and its sheets to an account.
          </p>
        </>
      )}
    </div>
  );
}

export function SeatList({ seats, origin }: { seats: Seat[]; origin: string | null }): ReactNode {
  const campaignId = useCampaign().id;
  const lines = useLines(`seat:${campaignId}`, (name, key) => addSeatAction({ campaignId, name, key }));
  return (
    <>
      <Form
        action={{ busy: false, refusal: null }}
        submit="Add the seat"
        onSubmit={() => lines.send()}
        className="flex flex-wrap items-end gap-2 space-y-0!"
      >
        <TextField
          label="Name"
          className="max-w-sm flex-1 basis-40"
          maxLength={40}
          autoComplete="off"
          value={lines.text}
          onChange={lines.setText}
        />
      </Form>
      <Unsent lines={lines} />
      {seats.length === 0 && <Empty>No seats yet. Type a name, and then pick or draw their picture.</Empty>}
      {seats.map((seat) => (
        <SeatRow key={seat.id} seat={seat} origin={origin} />
      ))}
    </>
  );
}
