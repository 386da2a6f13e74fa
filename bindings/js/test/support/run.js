import { execFileSync } from "node:child_process";

/** Runs a CommonJS script in a new Node, and gives what it prints, parsed as JSON. */
export function runScript(script, flags = []) {
  const args = [...flags, "--input-type=commonjs", "--eval", script];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" }));
}
