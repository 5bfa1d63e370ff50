"use client";

import type { spheres } from "@/lib/rules/spheres";
import { toolsFor } from "../tools";

export const { DeedButton, DeedDialog, DeedForm, useDeed } = toolsFor<typeof spheres>();
