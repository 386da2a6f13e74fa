import process from "node:process";
import { fileURLToPath } from "node:url";

/** The checkout, which these tests are copied out of to run against the tarball. */
export const root = process.env.WHURL_ROOT ?? fileURLToPath(new URL("../../../..", import.meta.url));
