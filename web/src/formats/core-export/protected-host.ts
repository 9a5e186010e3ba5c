import type { Job } from "../../cores/core.ts";
import type { Design } from "../../cores/design.ts";
import { changesKey, defences } from "../../cores/protected-ladder/design.ts";
import { blindingBits, defenceBits, inputsOf, scalarBits } from "../../cores/protected-ladder/inputs.ts";
import { constantTimePort, type Host, input, ladderOperands, output } from "./host.ts";
import { withPorts } from "./port-hosts.ts";

export function protectedHost(design: Design, job: Job): Host {
  const { field, a, b, subgroup } = job.curve;
  const { bits } = field;
  const widths = {
    defences: defences.length,
    n: bits + 1,
    r: blindingBits(bits),
    t1: bits,
    t2: bits,
    coins: scalarBits(bits),
  };
  const random = "Random, secret, and new for every run";
  const ports = [
    input("a_i", bits, "The curve's a"),
    input("b_i", bits, "The curve's b"),
    { ...constantTimePort(job), about: "1 reads every bit that the key may have. 0 starts at its leading one." },
    input("defences_i", widths.defences, `One bit for each defence. From bit 0: ${defences.join(", ")}.`),
    input(
      "n_i",
      widths.n,
      `For fixed-length and blind-k: a multiple of the order of P, with ${bits} or ${bits + 1} bits`,
    ),
    input("r_i", widths.r, `For blind-k. ${random}, and not 0.`),
    input("t1_i", bits, `For random-z. ${random}, and not 0.`),
    input("t2_i", bits, "Likewise"),
    input("coins_i", widths.coins, `For random-registers. ${random}.`),
    output("alarm_o", 1, "With check-point: P or kP was not on the curve, and the other outputs are 0"),
  ];
  const host = withPorts(job, ports, ["constant_time", "k", "x", "y", ...Object.keys(widths)], { a, b });
  const usable = defences.filter((defence) => subgroup || !changesKey([defence]));
  return {
    ...host,
    checksPoint: true,
    timing: `${host.timing}

The core has no source of random numbers of its own. The testbench's come from a seed, and it changes the defences from vector to vector.`,
    read: `${host.read}
if (alarm_o !== 0) $fatal(1, "FAIL: vector %0d raises the alarm", index);`,
    operands(vector, index) {
      // The first has them all, and a stride that is odd meets every combination.
      const defend = usable.filter((defence) => ((31 + 11 * index) >> defences.indexOf(defence)) & 1).join();
      const { on, ...values } = inputsOf({ ...job, point: vector.point, options: { defend, seed: `${index}` } });
      const own = Object.entries({ defences: defenceBits(on), ...values }).map(([name, value]) => [
        name,
        { bits: widths[name as keyof typeof widths], value },
      ]);
      return { ...ladderOperands(design, job)(vector, index), ...Object.fromEntries(own) };
    },
  };
}
