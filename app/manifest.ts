import type { MetadataRoute } from "next";

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: "Tamerhall",
    short_name: "Tamerhall",
    description: "Sheets, battles and ledgers for monster-taming role-playing games",
    start_url: "/",
    display: "standalone",
    background_color: "#f5f3ee",
    theme_color: "#4b3fc4",
    icons: [192, 512].map((side) => ({
      src: `/icon-${side}.png`,
      sizes: `${side}x${side}`,
      type: "image/png",
    })),
  };
}
