import * as z from "zod";
import type { Choice } from "./choice";
import type { Effect } from "./effect";
import type { IdPaths } from "./ids";
import type { Hold } from "./ledger";
import type { GameEvent, Procedure, ProcedureState, Viewer } from "./procedure";
import { isRefusal, type Refusal } from "./refusal";
import { nameOf, type Facts, type World } from "./world";

/** A member's request that waits for the GM's yes or no. */
export interface ApprovalRules<Request extends { by: string }> {
  id: string;
  label: string;
  rule: string | null;
  request: z.ZodType<Request>;
  ids: NoInfer<IdPaths<Request>>;
  /** Fixed when the request is made. */
  present(request: Request, facts: Facts): { title: string; lines: string[] };
  /** The sheets that must stay in play, or it lapses. */
  needs?(request: Request): string[];
  holds?(request: Request): Hold[];
  /** Checks the request against the campaign as it now stands. Also tried, and dropped, when it is made. */
  grant(request: Request, world: World): Effect[] | Refusal;
}

interface ApprovalState<Request> extends ProcedureState {
  request: Request;
  title: string;
  lines: string[];
  outcome: string | null;
}

interface ApprovalView {
  viewer: Viewer;
  lines: string[];
  open: boolean;
}

interface ApprovalEvent extends GameEvent {
  text: string;
}

const commands = z.discriminatedUnion("type", [
  z.object({ type: z.literal("approve") }),
  z.object({ type: z.literal("decline"), reason: z.string() }),
  z.object({ type: z.literal("withdraw") }),
]);

function choices({ viewer, open }: ApprovalView): Choice[] {
  const answer = { seat: null, decision: "approval", group: "Answer" };
  const list: Choice[] = [];
  if (open && viewer.gm) {
    list.push(
      { ...answer, command: { type: "approve" }, label: "Approve" },
      {
        ...answer,
        command: { type: "decline" },
        label: "Decline",
        fields: () => [{ kind: "text", name: "reason", label: "Reason", maxLength: 500 }],
      },
    );
  }
  if (open && viewer.seats.includes("asker")) {
    list.push({
      command: { type: "withdraw" },
      seat: "asker",
      decision: null,
      group: "Answer",
      label: "Withdraw",
    });
  }
  return list;
}

export function defineApproval<Request extends { by: string }, Id extends string>(
  rules: ApprovalRules<Request> & { id: Id },
): Procedure<Request, ApprovalState<Request>, ApprovalView, z.infer<typeof commands>, ApprovalEvent> & {
  id: Id;
} {
  const note = (text: string): ApprovalEvent => ({
    type: "note",
    rules: rules.rule ? [rules.rule] : [],
    text,
  });
  return {
    id: rules.id,
    label: rules.label,
    private: true,
    version: 1,
    ids: { state: (rules.ids as readonly string[]).map((path) => `request.${path}`) },
    setup: rules.request,
    commands,
    choices,
    start(request, { world, emit }) {
      const trial = rules.grant(request, world);
      if (isRefusal(trial)) return trial;
      const name = nameOf(world, request.by);
      emit(note(`${name} asks for the GM's approval.`));
      const seats = [{ id: "asker", name, holder: request.by }];
      return { version: 1, seats, sealed: {}, request, outcome: null, ...rules.present(request, world) };
    },
    title: (state) => state.title,
    status: ({ outcome }) =>
      outcome ? { outcome } : { waitingOn: [{ id: "approval", seat: null, prompt: "Approve or decline" }] },
    view: (state, viewer) => ({ viewer, lines: state.lines, open: state.outcome === null }),
    brief: (view) => view.lines,
    holds: (state) => rules.holds?.(state.request) ?? [],
    apply(state, _actor, command, step) {
      if (command.type === "approve") {
        const effects = rules.grant(state.request, step.world);
        if (isRefusal(effects)) return effects;
        effects.forEach(step.effect);
      }
      const outcome =
        command.type === "decline"
          ? `Declined: ${command.reason}`
          : { approve: "Approved.", withdraw: "Withdrawn." }[command.type];
      state.outcome = outcome;
      step.emit(note(outcome));
      if (command.type !== "withdraw") {
        step.effect({ type: "notify", people: [state.request.by], text: `${state.title}. ${outcome}` });
      }
    },
    lapsing: {
      needs: (state) => rules.needs?.(state.request) ?? [],
      close(state, outcome, step) {
        state.outcome = outcome;
        step.emit(note(outcome));
      },
    },
    describe: (event) => ({ text: event.text }),
  };
}

/** Whether this outcome is a no: the GM's, or the asker's own. */
export function wasTurnedDown(outcome: string): boolean {
  return outcome.startsWith("Declined") || outcome.startsWith("Withdrawn");
}

/** The newest of the requests that `wanted` picks, if it was turned down, for its asker to mend. */
export function lastTurnedDown<Request>(
  facts: Facts,
  kind: string,
  wanted: (request: Request) => boolean,
): { request: Request; outcome: string } | null {
  for (const { id, outcome } of facts.closedProcedures(kind)) {
    const { request } = facts.procedure(id)?.state as ApprovalState<Request>;
    if (wanted(request)) return wasTurnedDown(outcome) ? { request, outcome } : null;
  }
  return null;
}
