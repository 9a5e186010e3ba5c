// NumPy reads what `traces` writes, and the docs' own attack works on it.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { isOnCurve } from "../../web/src/math/affine.ts";
import { findCurve } from "../../web/src/math/named-curves.ts";
import { ladderscopeIn, scratchFolder } from "../support/commands.ts";

const cwd = scratchFolder(afterAll)("");
const doc = readFileSync("docs/attacks.md", "utf8");
const block = (language) => new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "s").exec(doc)[1].trim();

function python(script) {
  const { stdout, stderr, status } = spawnSync(process.env.LADDERSCOPE_PYTHON ?? "/usr/bin/python3", ["-c", script], {
    cwd,
    encoding: "utf8",
  });
  expect([stderr, status]).toEqual(["", 0]);
  return stdout.trim();
}

test("the script of the docs recovers the top of the key", () => {
  const [, ...args] = block("sh").split(" ");
  expect(ladderscopeIn({ cwd }, ...args).status).toBe(0);
  const k = BigInt(args[args.indexOf("--k") + 1]);
  expect(python(block("python"))).toBe(k.toString(2).slice(0, 17));
});

test.each([
  ["protected-ladder", "B-233", 30, ["--defend", "blind-k"]],
  ["prime-ladder-lsb", "toy-p251", 1, ["--cycles", "5-104"]],
])("NumPy finds the types, shapes and points of %s on %s", (design, curve, bytes, more) => {
  const args = ["--design", design, "--curve", curve, "--k", "45", "--count", "7", "--out", "own.npz", "--json"];
  const { count, cycles } = JSON.parse(ladderscopeIn({ cwd }, "traces", ...args, ...more).stdout);
  const read = JSON.parse(
    python(`import json, numpy
data = numpy.load("own.npz")
kinds = {name: [str(data[name].dtype), *data[name].shape] for name in ("traces", "x", "y")}
points = [[row.tobytes().hex() for row in pair] for pair in zip(data["x"], data["y"])]
whole = bool((data["traces"] == data["traces"].round()).all() and data["traces"].max() > 8)
print(json.dumps([kinds, points, whole, int(data["version"]), data["about"].item().decode()]))`),
  );
  const [kinds, points, isWhole, version, about] = read;
  expect(kinds).toEqual({ traces: ["float32", count, cycles], x: ["uint8", 7, bytes], y: ["uint8", 7, bytes] });
  for (const [x, y] of points)
    expect(isOnCurve(findCurve(curve), { x: BigInt(`0x${x}`), y: BigInt(`0x${y}`) })).toBe(true);
  expect([isWhole, version, about]).toEqual([true, 1, expect.stringContaining("a model of power")]);
});
