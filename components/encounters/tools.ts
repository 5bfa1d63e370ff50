"use client";

import type { Encounters } from "@/lib/rules/encounters";
import { toolsFor } from "../games/tools";

export const { deed, DeedButton } = toolsFor<Encounters>();
