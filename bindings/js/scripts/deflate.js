// Compresses stdin to stdout with Zopfli, whose output is 6% smaller than zlib's. It is a program of its own because
// that package takes over the uncaught errors of any process that loads it.

import { buffer } from "node:stream/consumers";
import { deflateAsync } from "@gfx/zopfli";

process.stdout.write(await deflateAsync(await buffer(process.stdin), { numiterations: 15 }));
