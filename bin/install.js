// For `npm test`, which installs Chromium meanwhile.
import { install } from "./prepare.js";

install();
