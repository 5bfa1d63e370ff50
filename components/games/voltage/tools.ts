"use client";

import type { voltage } from "@/lib/rules/voltage";
import { toolsFor } from "../tools";

export const { deed, DeedButton, DeedDialog, DeedForm, useDeed, useQuery } = toolsFor<typeof voltage>();
