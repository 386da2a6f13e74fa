// npm runs this before it packs the package, and when it installs it from a git URL or a folder. It always builds the
// package, so that npm never makes an empty one, or one of an older commit.
//
// A git URL can only name the root of a repository. So the root has a copy of `package.json`, and gets one of `dist`.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const packageFolder = path.dirname(import.meta.dirname);

// npm passes its own options on in the environment. These would stop the build from installing its tools.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_config_(dry_run|global|location)$/i.test(name)));
// The build's output goes to stderr, because scripts read the tarball's name from npm's stdout.
const { status, error } = spawnSync("cargo", ["xtask", "wasm"], { cwd: packageFolder, env, stdio: ["ignore", 2, 2] });
if (status !== 0) {
  const reason = error ? `cannot start (${error.message}). Install Rust 1.88 or later` : "failed. Its output is above";
  console.error(`whurl is built from source, and \`cargo xtask wasm\` ${reason}.`);
  process.exit(1);
}

if (fs.realpathSync(".") === fs.realpathSync(path.join(packageFolder, "../.."))) {
  fs.rmSync("dist", { recursive: true, force: true });
  fs.cpSync(path.join(packageFolder, "dist"), "dist", { recursive: true });
}
