import type { Chapter } from "../../core/rulebook";

export const OPPONENTS: Chapter = {
  title: "Opponents",
  rules: [
    {
      id: "spheres.opponents",
      title: "Opponents by total",
      text: "",
      rulings: [
        "A referee can make an opponent from a style and a total. It spends that total exactly, and takes nothing from the NPC Pool.",
        "A style sets how its points lean, and gives it one level of an ability if that costs at most a fifth of the total.",
        "Alone it is a Monster of the Day. In an NPC Tamer's team it is that Tamer's monster.",
      ],
    },
  ],
};
