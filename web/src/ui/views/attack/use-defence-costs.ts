import { backgroundAttacker } from "../../../app/workers/clients.ts";
import { synthesisOf } from "../../../circuit/synthesis.ts";
import { BUILD_BITS, type Build, builds } from "../../../cores/protected-ladder/builds.ts";
import { count } from "../../../formats/notation.ts";
import { useAsync } from "../../kit/use-async.ts";

export const COST_NOTE = `Cycles are simulated on B-${BUILD_BITS}. LUTs are synthesised for Xilinx, for least area, with only those defences built in.`;

const beyond = (value?: number, base?: number): string =>
  value === undefined || base === undefined ? "…" : `${value < base ? "−" : "+"}${count(Math.abs(value - base))}`;

/** The core with no defence has its own figures, and each other build has what it adds to those. */
export function useDefenceCosts(): (build: Build) => Record<"cycles" | "luts", string> {
  const { value: cycles } = useAsync({
    key: ["cycles of defences"],
    ask: () => backgroundAttacker((api) => api.cyclesOfBuilds()),
    isCached: true,
  });
  const luts = builds.map(({ id }) => synthesisOf(id, BUILD_BITS)?.luts);
  return (build) => {
    const i = builds.indexOf(build);
    const text = (values: readonly (number | undefined)[] = []): string =>
      i === 0 && values[0] ? count(values[0]) : beyond(values[i], values[0]);
    return { cycles: text(cycles), luts: text(luts) };
  };
}
