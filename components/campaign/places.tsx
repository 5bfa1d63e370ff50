import { Dices, Ellipsis, Map, Swords, Users } from "lucide-react";
import type { Place } from "./navigation";

interface Campaign {
  gameName: string;
  battleLabel: string;
  hasLedger: boolean;
  tabs: { id: string; title: string; place: "tab" | "world" }[];
  info: { gm: boolean };
}

const ICON = { size: 20, "aria-hidden": true };

/** The campaign's five places and their pages. It runs on the server, so the icons cost a page no script. */
export function placesOf({ gameName, battleLabel, hasLedger, tabs, info }: Campaign): Place[] {
  const pagesAt = (place: "tab" | "world"): Place["pages"] =>
    tabs.filter((tab) => tab.place === place).map(({ id, title }) => ({ path: `/g/${id}`, label: title }));
  const own = pagesAt("tab");
  return [
    {
      label: "Play",
      icon: <Swords {...ICON} />,
      pages: [
        { path: "", label: info.gm ? "Dashboard" : "Overview" },
        { path: "/journal", label: "Journal" },
        { path: "/battles", label: `${battleLabel}s` },
      ],
    },
    {
      label: "Party",
      icon: <Users {...ICON} />,
      pages: [
        { path: "/sheets", label: "Sheets" },
        { path: "/sheets?shelf=past", label: "Retired and fallen" },
      ],
    },
    {
      label: "World",
      icon: <Map {...ICON} />,
      pages: [
        { path: "/world", label: "Pages" },
        { path: "/sheets?shelf=npcs", label: "NPCs" },
        ...pagesAt("world"),
      ],
    },
    {
      label: own[0]?.label ?? gameName,
      icon: <Dices {...ICON} />,
      pages: [
        ...own,
        ...(hasLedger ? [{ path: "/ledger", label: "Ledger" }] : []),
        { path: "/rules", label: "Rules" },
      ],
    },
    {
      label: "More",
      icon: <Ellipsis {...ICON} />,
      pages: [
        { path: "/settings", label: "Settings" },
        ...(info.gm ? [{ path: "/table", label: "At the table" }] : []),
        { path: "/activity", label: "Activity" },
        { path: "/journal/rolls", label: "Roll log" },
        { path: "/journal/search", label: "Search" },
      ],
    },
  ];
}
