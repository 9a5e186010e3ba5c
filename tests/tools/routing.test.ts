import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import results from "../../content/routing/multipliers.json" with { type: "json" };
import { multiplierJobs } from "../../scripts/route/jobs.ts";
import { ensureRouter } from "../../scripts/route/programs.ts";
import { route } from "../../scripts/route/route.ts";
import { scratchFolder } from "../support/commands.ts";

const inScratch = scratchFolder(afterAll);
const job = multiplierJobs.find(({ name }) => name === "karatsuba-3-11");

beforeAll(async () => expect(results).toMatchObject(await ensureRouter()));

test("a design runs out of time, goes on from its mapping, and gives its committed row and die", async () => {
  const work = inScratch("work");
  const committed = results.rows.find(({ name }) => name === job.name);
  const mappedAt = () => statSync(join(work, readdirSync(work)[0], "mapped.json")).mtimeMs;

  // The placer alone needs several seconds, whatever the design.
  const late = await route(job, work, { mapping: 600, routing: 1 });
  expect(late).toMatchObject({ row: { outcome: "out of time", limitSeconds: 1, luts: committed.luts } });
  expect(late.die).toBeUndefined();
  const before = mappedAt();

  const { row, die } = await route(job, work, { mapping: 600, routing: 600 });
  expect(row).toEqual(committed);
  expect(die).toEqual(JSON.parse(readFileSync(`content/routing/dies/${job.name}.json`, "utf8")));
  expect(mappedAt()).toBe(before);
});
