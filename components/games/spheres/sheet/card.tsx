"use client";

import type { ReactNode } from "react";
import type { CardProps } from "@/components/games/screens";
import { Bar } from "@/components/ui/bar";
import { Row, Rows } from "@/components/ui/rows";
import { penaltiesFor } from "@/lib/rules/spheres/abilities/marks";
import { partsLines } from "@/lib/rules/spheres/abilities/wording";
import { effectText } from "@/lib/rules/spheres/abilities/workings";
import { attributesOf, markCount, type Build } from "@/lib/rules/spheres/sheets/build";
import { comparison } from "@/lib/rules/spheres/sheets/scale";
import type { Terms } from "@/lib/rules/spheres/sheets/terms";
import { ATTRIBUTE_NAMES, ATTRIBUTES, figure, points } from "@/lib/rules/spheres/vocabulary";
import { ColourBadge } from "../parts";
import { Hierarchy } from "./hierarchy";

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <p className="eyebrow">{title}</p>
      {children}
    </div>
  );
}

export default function Card({
  sheet: { data },
  context: { extra, options },
}: CardProps<Build, Terms>): ReactNode {
  const values = attributesOf(data);
  const penalties = penaltiesFor(extra?.penalties ?? [], markCount(data)).flatMap(({ parts, level }) =>
    partsLines(parts, level),
  );
  const longest = Math.max(5, ...Object.values(data.points));
  return (
    <div className="space-y-4">
      <div className="grid gap-x-6 gap-y-2 sm:grid-cols-2">
        {ATTRIBUTES.map((attribute) => (
          <div key={attribute}>
            <Bar
              label={ATTRIBUTE_NAMES[attribute]}
              tone="accent"
              value={data.points[attribute]}
              max={longest}
              text={figure(values[attribute])}
            />
            <p className="text-xs text-muted first-letter:uppercase">
              {comparison(attribute, values[attribute])}
            </p>
          </div>
        ))}
      </div>
      {data.abilities.length > 0 && (
        <Section title="Abilities">
          <Rows>
            {data.abilities.map(({ id, name, colour, level, paid, tool }) => {
              const ability = extra?.catalogue.find((each) => each.id === id);
              const aside = (
                <>
                  <ColourBadge colour={ability?.colour ?? colour} /> {points(paid)}
                </>
              );
              return (
                <Row key={id} title={`${ability?.name ?? name} ${level}`} aside={aside}>
                  {ability && effectText(ability, level)} {tool && `From the Tamer's ${tool}.`}
                </Row>
              );
            })}
          </Rows>
        </Section>
      )}
      {extra && extra.tools.length > 0 && (
        <Section title="Tools">
          <Rows>
            {extra.tools.map(({ tool, ability, level, serves }, index) => (
              <Row key={index} title={tool}>
                Gives {serves} {ability} {level}
              </Row>
            ))}
          </Rows>
        </Section>
      )}
      {data.marks.length > 0 && (
        <Section title={points(markCount(data), "Sphere Mark")}>
          <ul className="text-sm">
            {data.marks.map(({ count, cause }, index) => (
              <li key={index}>
                <span className="font-semibold">{count} ×</span> {cause || "From before"}
              </li>
            ))}
          </ul>
          {penalties.length > 0 && <p className="text-sm font-medium text-bad">{penalties.join(" ")}</p>}
          <p className="text-xs text-muted">
            {options.markText ||
              (!extra?.penalties.length && "The GM has not written what Marks do in this league.")}
          </p>
        </Section>
      )}
      {data.caste && (
        <Section title={`Caste: ${data.caste}`}>
          <Hierarchy own={data.caste} />
        </Section>
      )}
      {data.story && <p className="text-sm whitespace-pre-line">{data.story}</p>}
      {data.notes && (
        <p className="text-sm whitespace-pre-line">
          <strong>Notes:</strong> {data.notes}
        </p>
      )}
    </div>
  );
}
