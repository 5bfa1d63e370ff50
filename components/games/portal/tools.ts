"use client";

import type { portal } from "@/lib/rules/portal";
import { toolsFor } from "../tools";

export const { deed, DeedButton, useDeed } = toolsFor<typeof portal>();
