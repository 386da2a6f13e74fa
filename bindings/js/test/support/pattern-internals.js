// The package has a file for each source file, for bundlers. Tests use them to reach what no entry exports.

import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const entry = pathToFileURL(createRequire(import.meta.url).resolve("whurl/pattern"));

export const importInternal = (name) => import(new URL(`modules/pattern/${name}.js`, entry));
