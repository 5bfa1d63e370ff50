import { build, install } from "./prepare.js";
import { serve } from "./serve.js";

install();
build();
await serve();
