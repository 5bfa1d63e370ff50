// Loaded into the server under test: its clock runs ahead by the milliseconds in a file of its data folder.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

const file = path.join(process.env.DATA_DIR, "ahead");
const real = Date.now;

Date.now = () => real() + (existsSync(file) ? Number(readFileSync(file, "utf8")) : 0);
