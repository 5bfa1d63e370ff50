"use client";

import type { aspects } from "@/lib/rules/aspects";
import { toolsFor } from "../tools";

export const { deed, DeedButton, DeedForm, useQuery } = toolsFor<typeof aspects>();
