// What Yosys makes of an answer: a count of its gates, and its LUTs as the workbench measures them.
import { readReport, SYNTH_COMMAND, type Synthesised, WITHOUT_PROOF } from "../../circuit/yosys.ts";
import { MOST_ROUNDS, READ_SLANG, type RunYosys, type Sources } from "../../sim/netlist/compilation.ts";

/** Gates of two inputs. An inverter is not counted. */
export interface Gates {
  readonly and: number;
  readonly xor: number;
  /** OR gates and multiplexers, such as an `if` makes. */
  readonly other: number;
  readonly total: number;
}

/** The netlist that these commands leave, as BLIF. */
async function netlistAfter(commands: string, { top, parameters, files }: Sources, yosys: RunYosys): Promise<string> {
  const texts = Object.fromEntries(files.map(({ text }, i) => [`${i}.sv`, text]));
  const values = Object.entries(parameters).map(([name, value]) => `-G ${name}=${value}`);
  const read = `${READ_SLANG} --unroll-limit ${MOST_ROUNDS} --top ${top} ${[...values, ...Object.keys(texts)].join(" ")}`;
  // $display and assertions make no hardware.
  const script = `${read}; delete t:$print t:$check; ${commands}; write_blif -noalias -icells netlist.blif`;
  const { files: written, stderr } = await yosys({ script, files: texts, outputs: ["netlist.blif"] });
  const netlist = written["netlist.blif"];
  if (netlist === undefined)
    throw new Error(`Yosys could not synthesise it. ${/ERROR.*/.exec(stderr)?.[0] ?? ""}`.trim());
  return netlist;
}

/** Constants, copies and unused gates go. Nothing is restructured, so the count is of the method that was written. */
const TO_GATES = "setattr -unset keep; flatten; opt -full; techmap; opt -full -purge";

export async function countGates(sources: Sources, yosys: RunYosys): Promise<Gates> {
  const netlist = await netlistAfter(TO_GATES, sources, yosys);
  const cells = [...netlist.matchAll(/^\.subckt (\S+)/gm)]
    .map(([, cell]) => cell)
    .filter((cell) => !/^\$_(NOT|BUF)_$/.test(`${cell}`));
  const and = cells.filter((cell) => cell === "$_AND_").length;
  const xor = cells.filter((cell) => cell === "$_XOR_" || cell === "$_XNOR_").length;
  return { and, xor, other: cells.length - and - xor, total: cells.length };
}

export async function mapToLuts(sources: Sources, yosys: RunYosys): Promise<Synthesised> {
  const commands = `rename -top multiplier; ${WITHOUT_PROOF}; ${SYNTH_COMMAND}`;
  return readReport(await netlistAfter(commands, sources, yosys));
}
