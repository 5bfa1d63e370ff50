import type { ReactNode } from "react";
import { blowText } from "@/lib/rules/aspects/contest/describe";
import type { Judgement } from "@/lib/rules/aspects/contest/types";
import { ToldRoll } from "./told-roll";

/** The newest first, each with how it was told. */
export function Results({ judgements }: { judgements: Judgement[] }): ReactNode {
  return judgements.toReversed().map((judgement) => {
    const { id, round, title, blow, story } = judgement;
    return (
      <ToldRoll key={id} told={{ ...judgement, title: `Round ${round}: ${title}` }}>
        {blow && <p className="font-bold">{blowText(blow)}</p>}
        {story.map(({ by, text }, index) => (
          <p key={index} className="w-full border-l-2 border-accent pl-2 text-sm whitespace-pre-line">
            <strong>{by}:</strong> {text}
          </p>
        ))}
      </ToldRoll>
    );
  });
}
