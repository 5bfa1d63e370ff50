"use client";

import { toolsFor } from "@/components/games/tools";
import type { conkers } from "../rules";

export const { DeedButton } = toolsFor<typeof conkers>();
