"use client";

import type { soakmod } from "@/lib/rules/soakmod";
import { toolsFor } from "../tools";

export const { DeedButton, useDeed } = toolsFor<typeof soakmod>();
