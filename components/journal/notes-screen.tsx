"use client";

import dynamic from "next/dynamic";

/** It shares its address with scenes, which do without its script. */
export const NotesScreen = dynamic(() => import("./notes-page"));
