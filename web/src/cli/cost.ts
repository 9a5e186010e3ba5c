import { Option } from "commander";
import { build } from "../circuit/circuit.ts";
import { type Cost, defaultAssumptions, estimateError, gateEquivalents, isRouted, latencyNs } from "../circuit/cost.ts";
import { type Device, devices, ECP5, XILINX } from "../circuit/device.ts";
import { costOn } from "../circuit/device-cost.ts";
import { isMethod, methodIds, methods } from "../circuit/methods.ts";
import { testbenchOf } from "../circuit/testbench.ts";
import { verilogOf } from "../circuit/verilog.ts";
import { levelErrorText, lutErrorText, rangeText, rounded, timingText } from "../formats/cost-text.ts";
import { basisText, routedError } from "../formats/device-text.ts";
import { parseModuleName } from "../formats/module-name.ts";
import { parseModulus } from "../formats/modulus.ts";
import { designOf, parseBits } from "../formats/multiplier-spec.ts";
import { count, plural } from "../formats/notation.ts";
import { InputError, quote } from "../math/input-error.ts";
import { writeOutputs } from "./output-files.ts";
import { checkOutputs } from "./output-paths.ts";

export interface FieldOptions {
  readonly bits: string;
  readonly poly?: string;
  readonly json?: boolean;
  readonly device: Device;
}

function parseDevice(text: string): Device {
  const device = devices.find((each) => each === text.trim().toLowerCase());
  if (device) return device;
  throw new InputError(`There is no device ${quote(text)}. The devices are: ${devices.join(", ")}.`);
}

export const deviceOption = (): Option =>
  new Option("--device <name>", "ecp5-85, whose times come from place and route, or xc7")
    .argParser(parseDevice)
    .default(XILINX);

export const basisOf = (result: Cost): string => (isRouted(result) ? "routed" : "estimated");

export function costJson(result: Cost, device: Device): object {
  const { routing, ...figures } = result;
  return device === ECP5
    ? { ...figures, device, basis: basisOf(result), estimateError: routedError }
    : { ...figures, estimateError };
}

function deviceLines(result: Cost, device: Device, bits: number): string[] {
  const { luts, lutLevels, periodNs = 0 } = result;
  const chip = `${count(gateEquivalents(result, defaultAssumptions))} gate equivalents`;
  const latency = rangeText(latencyNs(result, defaultAssumptions), "ns");
  if (device === ECP5) {
    return [
      `${basisOf(result).padEnd(10)} ${count(luts)} LUT4s in ${plural(lutLevels, "level")}; period ${rounded(periodNs)} ns (${rounded(1000 / periodNs)} MHz); latency ${latency}`,
      `assumed    ${chip}`,
      basisText(result, bits),
    ];
  }
  return [
    `estimated  ${count(luts)} Yosys LUTs (${lutErrorText}) in ${plural(lutLevels, "level")} (${levelErrorText})`,
    `assumed    ${chip}; latency ${latency}`,
    timingText(defaultAssumptions),
  ];
}

export interface CostOptions extends FieldOptions {
  readonly method?: string;
  readonly leaf?: number;
  readonly plan?: string;
  readonly padded?: boolean;
  readonly name?: string;
  readonly verilog?: string;
  readonly testbench?: string;
}

export function fieldOf(options: FieldOptions): { bits: number; modulus: bigint | null } {
  const bits = parseBits(options.bits);
  return { bits, modulus: options.poly === undefined ? null : parseModulus(options.poly, bits).value };
}

function planText({ method, leaf = 1, plan }: CostOptions): string {
  if (plan !== undefined) return plan;
  if (method === undefined) throw new InputError("Give --method or --plan.");
  const id = method.trim().toLowerCase();
  if (!isMethod(id))
    throw new InputError(
      `There is no method ${quote(method)}. The methods are: ${methodIds.join(", ")}. Clocked designs take --plan.`,
    );
  return methods[id].segments === 1 ? id : `${id}/${leaf}`;
}

export async function cost(options: CostOptions): Promise<void> {
  const design = designOf({ ...fieldOf(options), plan: planText(options), padded: options.padded ?? false });
  const name = options.name === undefined ? undefined : parseModuleName(options.name);
  const outputs = checkOutputs({ verilog: options.verilog, testbench: options.testbench });
  const result = costOn(options.device, build(design));
  const writers = { verilog: verilogOf, testbench: testbenchOf };
  await writeOutputs([...outputs].map(([flag, output]) => [output, [writers[flag](design, name)]]));

  const { plan, and, xor, mux, xorDepth, flipFlops, cycles } = result;
  const lines = [
    `${plan} at ${design.bits} bits, ${design.modulus === null ? "not reduced" : "reduced"}`,
    `counted    ${count(and)} AND, ${count(xor)} XOR${mux ? `, ${count(mux)} multiplexers` : ""}, XOR depth ${xorDepth}, ${plural(flipFlops, "flip-flop")}, ${plural(cycles, "cycle")}`,
    ...deviceLines(result, options.device, design.bits),
  ];
  console.log(options.json ? JSON.stringify(costJson(result, options.device)) : lines.join("\n"));
}
