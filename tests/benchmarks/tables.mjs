// Microseconds a call, for the engine's tables and for zen-engine's. Reads its cases as JSON.

import assert from "node:assert";
import { readFileSync } from "node:fs";

import { ZenEngine } from "@gorules/zen-engine";

import { run } from "../../generated/crown.mjs";

const ROUNDS = 30;
const { cases, graphs } = JSON.parse(readFileSync(0, "utf8"));
const found = {};

for (const [id, [calls, flat]] of Object.entries(cases)) {
  const table = new ZenEngine().createDecision(graphs[id]);
  const jobs = [
    async () => calls.map((facts) => run(id, facts).value),
    async () => {
      const values = [];
      for (const facts of flat) values.push((await table.evaluate(facts)).result.value);
      return values;
    },
    async () => (await Promise.all(flat.map((x) => table.evaluate(x)))).map((x) => x.result.value),
  ];
  const [times, values] = [jobs.map(() => Infinity), []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      values[index] = await job();
      times[index] = Math.min(times[index], ((performance.now() - start) * 1000) / calls.length);
    }
  }
  for (const theirs of values.slice(1)) assert.deepStrictEqual(values[0], theirs);
  found[id] = [times[0], Math.min(times[1], times[2])];
}
console.log(JSON.stringify(found));
