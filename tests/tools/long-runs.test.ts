// Full-length keys on the prime curves, which take minutes in all.
import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { designs } from "../../web/src/cores/designs.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { primeCurves } from "../../web/src/math/named-curves.ts";
import { simulate } from "../../web/src/sim/run.ts";
import hardCases from "../cases/hard-cases.json";
import { opensslMultiple, pointFromHex, scalarsBelowOrder } from "../support/curves.ts";
import { runOn } from "../support/runs.ts";

const outcome = ({ summary }) => ({ result: summary.result, agrees: summary.agrees });

describe.each(designs.filter(({ field, form }) => field === "prime" && !form))("$id", ({ id: design }) => {
  test.each(primeCurves.filter(({ secName }) => secName))("agrees with OpenSSL on $name", async (curve) => {
    const [k] = scalarsBelowOrder(curve, 1);
    expect(outcome(await runOn(curve.name, k, { design }))).toEqual({
      result: opensslMultiple(curve, k).point,
      agrees: true,
    });
  });

  test.each(hardCases.filter(({ curve }) => curve.startsWith("P-")))(
    "$curve: $why",
    async ({ why: _, result, ...typed }) => {
      expect(outcome(await simulate(parseSetup({ ...typed, design }), loadModule))).toEqual({
        result: pointFromHex(result),
        agrees: true,
      });
    },
  );
});
