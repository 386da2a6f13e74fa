import { readWpt } from "./paths.js";
import { FILES } from "./wpt.js";

export const files = Object.fromEntries(FILES.map((name) => [name, readWpt(name)]));
