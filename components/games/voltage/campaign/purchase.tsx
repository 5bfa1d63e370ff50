"use client";

import { useState, type ReactNode } from "react";
import { Chips } from "@/components/ui/chips";
import { NumberField, TextArea, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { useDraft } from "@/components/ui/use-draft";
import { useFormerDraft } from "@/components/ui/use-kept";
import { listOf } from "@/lib/rules/core/words";
import type { Shop } from "@/lib/rules/voltage/campaign/shop";
import type { Listing } from "@/lib/rules/voltage/campaign/upgrades";
import { clamp } from "../pieces";
import { useDeed } from "../tools";

interface Props {
  sheetId: string;
  shop: Shop;
  listing: Listing;
  onDone(): void;
}

export function Purchase({ sheetId, shop, listing, onDone }: Props): ReactNode {
  const action = useDeed("buy");
  const most = Math.min(listing.cost, shop.experience ?? 0);
  const [experience, setExperience] = useState(most);
  const draft = useDraft(`training:${sheetId}`, { post: "", name: "", action: "" });
  useFormerDraft<string>(`training:${sheetId}`, (former) => draft.set({ post: former }));
  const { post } = draft.value;
  const asked = (word: Listing["asks"][number]): string =>
    listing.asks.includes(word) ? draft.value[word] : "";
  const words = { name: asked("name"), action: asked("action") };
  const [picked, setPicked] = useState("");
  const win = shop.wins.find(({ id }) => id === picked) ?? shop.wins[0];
  const voltage = listing.cost - experience;
  const price = [
    experience > 0 ? `${experience} Experience` : [],
    voltage > 0 ? `${voltage} Voltage` : [],
  ].flat();
  const send = async (): Promise<void> => {
    if (
      await draft.send(() =>
        action.run({ sheetId, upgrade: listing.id, experience, post, wagerId: win?.id, ...words }),
      )
    )
      onDone();
  };
  return (
    <Form action={action} submit={`Pay ${listOf(price)}`} onSubmit={send}>
      {listing.asks.map((word) => (
        <TextField
          key={word}
          label={word === "name" ? "Its name" : "The action that it covers"}
          maxLength={word === "name" ? 60 : 100}
          value={words[word]}
          onChange={(text) => draft.set({ [word]: text })}
        />
      ))}
      {most > 0 && (
        <NumberField
          label="Experience to spend"
          hint="Voltage pays the rest."
          max={most}
          value={experience}
          onChange={(amount) => setExperience(clamp(amount, most))}
        />
      )}
      {shop.downtime.wagerFor.includes(listing.kind) &&
        (win ? (
          <Chips
            label="The won wager that secures it"
            chips={shop.wins.map(({ id, attempt }) => ({ value: id, label: attempt }))}
            picked={[win.id]}
            onToggle={setPicked}
          />
        ) : (
          <Notice tone="warn">
            The GM wants a won wager first. Make one from your Trainer&apos;s sheet; your post is kept
            meanwhile.
          </Notice>
        ))}
      <TextArea
        label="Training post"
        hint="Tell how it is done. It goes into the journal, under Training."
        rows={5}
        value={post}
        onChange={(text) => draft.set({ post: text })}
      />
    </Form>
  );
}
