// For the commands that run against the production build.
import { build } from "./prepare.js";

build();
