import { build, install, say } from "./prepare.js";
import { serve } from "./serve.js";
import { takeSettings } from "./settings.js";

for (const stray of takeSettings(process.argv.slice(2))) say(`“${stray}” isn't a setting, and is ignored.`);
install();
build();
await serve();
