// Serves the playground. `cargo xtask playground` builds the package first.

import { serve } from "./server.js";

try {
  const { address } = await serve(`${import.meta.dirname}/site`, Number(process.argv[2] ?? 8080));
  console.log(`The playground is at ${address} until you press Ctrl+C.`);
} catch (error) {
  console.error(`${error}\nTo use another port: cargo xtask playground 8081`);
  process.exitCode = 1;
}
