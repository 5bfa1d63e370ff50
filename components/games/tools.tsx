"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { readGamePageAction } from "@/app/actions/campaigns";
import type { Refusal } from "@/lib/rules/core/refusal";
import { useCampaign } from "../campaign/context";
import {
  RequestButton,
  usePerform,
  type DeedDone,
  type DeedRequest,
  type RequestButtonProps,
} from "../campaign/deed";
import { Button } from "../ui/button";
import { Late } from "../ui/late";
import type { Action } from "../ui/use-action";
import { useFetched } from "../ui/use-fetched";
import type { DataOf, DeedId, Exactly, FieldOf, InputOf, Offering, QueryId } from "./types";

// Most of a game's tools have neither, and a scene loads those that it shows.
const RequestForm = dynamic(async () => (await import("../campaign/deed-form")).RequestForm);
const RequestDialog = dynamic(async () => (await import("../campaign/deed-form")).RequestDialog);

/** A prop that may be left out when nothing in it is required. */
type Prop<Name extends string, Given, Wanted> = { [Key in Name]?: Exactly<Given, Wanted> } & NoInfer<
  Record<never, never> extends Wanted ? unknown : { [Key in Name]: unknown }
>;

type FormProps<G extends Offering, Id extends DeedId<G>, Asked extends FieldOf<G, Id>, Fixed> = {
  deed: Id;
  /** The input is their answers by name, and `fixed`. */
  fields: Asked[];
  submit: string;
  children?: ReactNode;
} & Prop<"fixed", Fixed, Unasked<InputOf<G, Id>, Asked["name"]>>;

/** All that the form doesn't ask for. It may also stand in for an answer that is left empty. */
type Unasked<Input, Asked extends string> = Omit<Input, Asked> & Partial<Input>;

/** The ways in which a screen reaches one game's deeds and queries. */
interface Tools<G extends Offering> {
  /** For a shared component that performs a deed, such as one that rolls dice. */
  deed<Id extends DeedId<G>, Given extends InputOf<G, Id>>(
    id: Id,
    input: Exactly<Given, InputOf<G, Id>>,
  ): DeedRequest;
  /** The page refreshes by itself. Give the result to `<Form action>`. */
  useDeed<Id extends DeedId<G>>(
    id: Id,
  ): Omit<Action, "run"> & {
    run<Given extends InputOf<G, Id>>(input: Exactly<Given, InputOf<G, Id>>): Promise<DeedDone | null>;
  };
  DeedButton<Id extends DeedId<G>, Given extends InputOf<G, Id>>(
    props: RequestButtonProps & { deed: Id } & Prop<"input", Given, InputOf<G, Id>>,
  ): ReactNode;
  /** A form for a deed whose input is flat. */
  DeedForm<
    Id extends DeedId<G>,
    Asked extends FieldOf<G, Id>,
    Fixed extends Unasked<InputOf<G, Id>, Asked["name"]>,
  >(
    props: FormProps<G, Id, Asked, Fixed> & { onDone?(done: DeedDone): void },
  ): ReactNode;
  /** The same in a dialog, behind a button. `label` names both. */
  DeedDialog<
    Id extends DeedId<G>,
    Asked extends FieldOf<G, Id>,
    Fixed extends Unasked<InputOf<G, Id>, Asked["name"]>,
  >(
    props: FormProps<G, Id, Asked, Fixed> & { label: string; primary?: boolean },
  ): ReactNode;
  /** Fetches a query that no placement sends along. Undefined until it answers. */
  useQuery<Id extends QueryId<G>>(id: Id): { data: DataOf<G, Id> } | Refusal | undefined;
}

const request = (deed: string, input: unknown): DeedRequest => ({ deed, input }) as DeedRequest;

/** Call it once for a game, with a type-only import: `toolsFor<typeof voltage>()`. */
export function toolsFor<G extends Offering>(): Tools<G> {
  return {
    deed: request,
    useDeed(id) {
      const action = usePerform();
      return { ...action, run: (input) => action.run(request(id, input)) };
    },
    DeedButton: ({ deed, input, ...button }) => (
      <RequestButton request={request(deed, input ?? {})} {...button} />
    ),
    DeedForm: ({ deed, fixed, ...form }) => (
      <Late>
        <RequestForm request={(answers) => request(deed, { ...fixed, ...answers })} {...form} />
      </Late>
    ),
    DeedDialog: ({ label, deed, fixed, ...form }) => (
      <Late meanwhile={<Button disabled>{label}</Button>}>
        <RequestDialog
          request={(answers) => request(deed, { ...fixed, ...answers })}
          label={label}
          {...form}
        />
      </Late>
    ),
    useQuery<Id extends QueryId<G>>(page: Id) {
      const campaignId = useCampaign().id;
      const fetched = useFetched(`${campaignId}/${page}`, () => readGamePageAction({ campaignId, page }));
      // The server runs the very query that gives this type.
      return fetched as { data: DataOf<G, Id> } | Refusal | undefined;
    },
  };
}
