// Runs the files in `runners` under each test runner.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { describe, test } from "node:test";
import * as chai from "chai";
import * as whurl from "whurl";
import { testEquality } from "../support/equality.js";

describe("Chai", () => testEquality(test, whurl, { eql: (a, b) => chai.expect(a).to.eql(b), deepEqual: chai.assert.deepEqual }));

/** The runner must write Jest's JSON report. */
function assertPasses(t, ...args) {
  fs.rmSync("report.json", { force: true });
  const { stdout, stderr } = spawnSync(process.execPath, [...args, "--outputFile=report.json"], { encoding: "utf8" });
  assert.ok(fs.existsSync("report.json"), stdout + stderr);
  const { success, numPassedTests, testResults } = JSON.parse(fs.readFileSync("report.json", "utf8"));
  const failures = testResults.flatMap((file) => [file.message, ...file.assertionResults.flatMap((one) => one.failureMessages)]);
  assert.ok(success && numPassedTests > 0, failures.join("\n"));
  t.diagnostic(`${numPassedTests} tests`);
}

for (const environment of ["node", "jsdom"]) {
  // Without a transform, Jest runs a `.cjs` file as CommonJS and any other as an ES module.
  for (const file of ["jest-require.cjs", "jest-import.js", "jest-mocks.cjs"]) {
    test(`Jest, in its ${environment} environment, on ${file}`, (t) => {
      const config = JSON.stringify({ testEnvironment: environment, testRegex: `runners/${file}$`, transform: {} });
      assertPasses(t, "--experimental-vm-modules", "node_modules/jest/bin/jest.js", "--json", "--config", config);
    });
  }
  for (const vitest of ["vitest", "vitest-3"]) {
    test(`${vitest}, in its ${environment} environment`, (t) => {
      const options = ["--globals", "--reporter=json", `--environment=${environment}`];
      assertPasses(t, `node_modules/${vitest}/vitest.mjs`, "run", "runners/vitest", ...options);
    });
  }
}
