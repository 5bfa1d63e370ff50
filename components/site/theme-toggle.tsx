"use client";

import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button";

const YEAR = 365 * 24 * 60 * 60;

/** Switching back to what the system asks for follows the system again. */
function toggle(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme === "system" ? system : dataset.theme) === "dark" ? "light" : "dark";
  dataset.theme = next === system ? "system" : next;
  document.cookie = `theme=${dataset.theme}; path=/; max-age=${YEAR}; samesite=lax`;
}

export function ThemeToggle(): ReactNode {
  return (
    <Button tone="quiet" small aria-label="Switch between light and dark" onClick={toggle}>
      <Moon size={18} className="dark:hidden" />
      <Sun size={18} className="hidden dark:block" />
    </Button>
  );
}
