"use client";

import { Eye, EyeOff, Footprints, MapPinPlus, Move, Trash2 } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import {
  deletePinAction,
  findPinAction,
  movePinAction,
  placePartyAction,
  setPagePictureAction,
} from "@/app/actions/world";
import { PAGE_TYPE_NAMES, type Spot } from "@/lib/rules/world/page";
import type { PinView } from "@/lib/server/verbs/world/maps";
import { useCampaign } from "../campaign/context";
import { ActionButton } from "../ui/action-button";
import { Button, ButtonLink } from "../ui/button";
import { useHydrated } from "../ui/form";
import { RefusalNotice } from "../ui/notice";
import { useAction } from "../ui/use-action";
import { MapCanvas, spotAt, type MapData } from "./map-canvas";
import { pageAddress } from "./page-list";
import { PictureButton } from "./picture-button";
import { PinForm } from "./pin-form";
import { sayTold } from "./reveal";
import { useStage } from "./stage";

interface Props extends MapData {
  pageId: string;
  title: string;
  gm: boolean;
  as?: string;
}

const ROW = "flex flex-wrap items-center gap-1.5";
const PLACING = {
  pin: "Tap where the new pin goes.",
  party: "Tap where the party is.",
  move: "Tap where the pin goes.",
};
const REMOVING = {
  title: "Remove the picture?",
  text: "Its pins are kept for the next one.",
  submit: "Remove",
};

function PinTools({ pageId, pin, onMove }: { pageId: string; pin: PinView; onMove(): void }): ReactNode {
  const sceneId = useStage();
  const { id: pinId, x, y, found } = pin;
  return (
    <>
      <ActionButton
        small
        tone={found ? "plain" : "primary"}
        run={async (key) => sayTold(await findPinAction({ pinId, found: !found, sceneId, key }))}
      >
        {found ? <EyeOff size={14} aria-hidden /> : <Eye size={14} aria-hidden />}{" "}
        {found ? "Hide the pin" : "They find it"}
      </ActionButton>
      <ActionButton small run={(key) => placePartyAction({ pageId, at: { x, y }, key })}>
        <Footprints size={14} aria-hidden /> The party is here
      </ActionButton>
      <Button small onClick={onMove}>
        <Move size={14} aria-hidden /> Move
      </Button>
      <ActionButton
        small
        tone="quiet"
        aria-label="Remove the pin"
        run={(key) => deletePinAction({ pinId, key })}
      >
        <Trash2 size={14} />
      </ActionButton>
    </>
  );
}

export function PageMap({ pageId, gm, as, ...map }: Props): ReactNode {
  const { href } = useCampaign();
  const action = useAction();
  const frame = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState<string | null>(null);
  const [placing, setPlacing] = useState<keyof typeof PLACING | null>(null);
  const [newPin, setNewPin] = useState<Spot | null>(null);
  const pin = map.pins.find(({ id }) => id === picked);
  const place = (spot: Spot): void => {
    setPlacing(null);
    if (placing === "pin") setNewPin(spot);
    else if (placing === "party") void action.run((key) => placePartyAction({ pageId, at: spot, key }));
    else if (pin) void action.run((key) => movePinAction({ pinId: pin.id, ...spot, key }));
  };
  const placeInMiddle = (): void => {
    const [view, picture] = [frame.current?.getBoundingClientRect(), frame.current?.querySelector("img")];
    if (view && picture) place(spotAt(picture, view.left + view.width / 2, view.top + view.height / 2));
  };
  const unsaved: PinView[] = newPin
    ? [{ ...newPin, id: "new", pageId: "", title: "New pin", type: "place", found: false }]
    : [];
  return (
    <fieldset aria-label="Map" disabled={!useHydrated()} className="space-y-2">
      <MapCanvas
        {...map}
        pins={[...map.pins, ...unsaved]}
        frame={frame}
        picked={picked}
        onPick={setPicked}
        onSpot={placing ? place : undefined}
      />
      <RefusalNotice refusal={action.refusal} />
      {placing && (
        <div className={`${ROW} rounded-xl bg-accent/10 p-2`}>
          <p role="status" className="flex-1 basis-40 text-sm font-semibold">
            {PLACING[placing]}
          </p>
          <Button small onClick={placeInMiddle}>
            In the middle of the view
          </Button>
          <Button small tone="quiet" onClick={() => setPlacing(null)}>
            Cancel
          </Button>
        </div>
      )}
      {newPin && <PinForm pageId={pageId} spot={newPin} onDone={() => setNewPin(null)} />}
      {pin && !placing && (
        <div role="group" aria-label={`Pin of ${pin.title}`} className={`${ROW} rounded-xl bg-sunken p-2`}>
          <p className="flex-1 basis-32 text-sm">
            <span className="font-bold">{pin.title}</span>{" "}
            <span className="text-xs text-muted">{PAGE_TYPE_NAMES[pin.type]}</span>
          </p>
          <ButtonLink small href={pageAddress(href, pin.pageId, as)}>
            Open
          </ButtonLink>
          {gm && <PinTools pageId={pageId} pin={pin} onMove={() => setPlacing("move")} />}
        </div>
      )}
      {gm && !placing && !newPin && (
        <div className={ROW}>
          <Button small onClick={() => (setPicked(null), setPlacing("pin"))}>
            <MapPinPlus size={14} aria-hidden /> Add a pin
          </Button>
          <Button small onClick={() => setPlacing("party")}>
            <Footprints size={14} aria-hidden /> Place the party
          </Button>
          {map.party && (
            <ActionButton small tone="quiet" run={(key) => placePartyAction({ pageId, at: null, key })}>
              Take the party off
            </ActionButton>
          )}
          <PictureButton pageId={pageId} label="Replace" />
          <ActionButton
            small
            tone="quiet"
            aria-label="Remove the picture"
            confirm={REMOVING}
            run={() => setPagePictureAction({ pageId, file: null })}
          >
            <Trash2 size={14} />
          </ActionButton>
        </div>
      )}
    </fieldset>
  );
}
