// Makes calls on generated modules. A refused call gives the fact at fault.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";

const found = [];
for (const { source, calls } of JSON.parse(readFileSync(0, "utf8"))) {
  const engine = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const call = ([name, ...args]) => {
    const before = structuredClone(args);
    try {
      const result = engine[name](...args);
      const isJson = isDeepStrictEqual(result, JSON.parse(JSON.stringify(result)));
      return isJson && isDeepStrictEqual(args, before) ? result : "not plain, or changed its input";
    } catch (error) {
      return error instanceof engine.FactError ? { error: error.fact } : String(error);
    }
  };
  found.push(calls.map(call));
}
process.stdout.write(JSON.stringify(found));
