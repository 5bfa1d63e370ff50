import { Eye, Footprints, Heart, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { Spotlight } from "@/lib/rules/core/spotlight";
import { Portrait } from "../ui/portrait";

const MOODS = {
  sighting: { Icon: Footprints, ground: "#1e3a5f" },
  meeting: { Icon: Eye, ground: "#0b5d46" },
  bond: { Icon: Heart, ground: "#9d174d" },
  growth: { Icon: Sparkles, ground: "#5b21b6" },
};

/** Fills its box. The pictures tell it to one who can't read: who it is, and with whom. */
export function SpotlightCard({ spotlight, version }: { spotlight: Spotlight; version?: number }): ReactNode {
  const { mood, title, text, sheetIds } = spotlight;
  const { Icon, ground } = MOODS[mood];
  const [main = "unknown", other] = sheetIds;
  return (
    <div
      style={{ background: ground }}
      className="relative size-full overflow-hidden text-white [container-type:size]"
    >
      <div className="absolute top-1/2 left-1/2 size-[150cqmax] -translate-1/2 animate-[spin_60s_linear_infinite] bg-[repeating-conic-gradient(#fff2_0_9deg,transparent_9deg_18deg)]" />
      <div className="relative flex size-full flex-col items-center justify-center gap-[3cqmin] p-[4cqmin] text-center">
        <div className="flex animate-pop items-center gap-[2cqmin]">
          <Portrait
            sheetId={main}
            version={version}
            size={384}
            className="size-[50cqmin]! shadow-2xl ring-[1cqmin] ring-white"
          />
          {other && (
            <>
              <Icon aria-hidden className="size-[12cqmin] fill-current" />
              <Portrait
                sheetId={other}
                version={version}
                size={192}
                className="size-[25cqmin]! ring-[0.6cqmin] ring-white"
              />
            </>
          )}
        </div>
        <h2 className="text-[9cqmin] leading-none font-black tracking-tight">
          {!other && <Icon aria-hidden className="mr-[0.25em] inline size-[0.9em] align-[-0.1em]" />}
          {title}
        </h2>
        <p className="text-[max(1rem,4.5cqmin)] leading-tight font-semibold">{text}</p>
      </div>
    </div>
  );
}
