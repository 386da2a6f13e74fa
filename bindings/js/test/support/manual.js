// Reads the steps that replace whatwg-url out of the README and the manual.

import fs from "node:fs";
import path from "node:path";
import { root } from "./paths.js";

const read = (page) => fs.readFileSync(path.join(root, page), "utf8");

/** A sentence that names a file and a command, and then the lines for that file; or else a block of commands alone. */
const STEPS = /to\s+`(?<file>[\w.-]+)`,\s+and\s+run\s+`(?<command>[^`]+)`:\s+```\w+\n(?<lines>[^`]+)```|```sh\n(?<commands>[^`]+)```/g;

function stepsIn(text) {
  return Array.from(text.matchAll(STEPS), ({ groups: { file, lines, command, commands } }) => ({ file, lines, commands: command ?? commands }));
}

const section = (page, heading) => read(page).split(/^## /m).find((text) => text.startsWith(`${heading}\n`));

export const readmeSteps = stepsIn(section("README.md", "Switch from whatwg-url"));

/** The alternatives under each heading, such as "Yarn 4". */
export const manualSteps = Object.fromEntries(
  section("docs/javascript.md", "In place of whatwg-url").split(/^### /m).slice(1).map((text) => [text.split("\n")[0], stepsIn(text)]),
);

export async function follow(project, { file, lines, commands }) {
  if (file === "package.json") project.write(file, JSON.stringify({ ...JSON.parse(project.read(file)), ...JSON.parse(`{${lines}}`) }));
  else if (file !== undefined) project.write(file, lines);
  await project.run(commands);
}
