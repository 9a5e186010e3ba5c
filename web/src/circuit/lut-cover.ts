// A quick, greedy cover of the gates by LUTs. It is no synthesis: the estimate is fitted on its figures.

import { Gate, type Wire } from "./netlist.ts";
import type { Logic } from "./simplify.ts";

/** The room that each gate's cone has. */
const ROOM = 6;

export interface Cover {
  /** How many LUTs have 0, 1, 2, … inputs. */
  readonly byInputs: readonly number[];
  /** LUTs that feed several gates. */
  readonly shared: number;
  readonly levels: number;
  /** The LUTs if every unshared tree of gates could be regrouped freely. */
  readonly regrouped: number;
}

/** Adds to a gate's cone the `length` wires of an input's cone, or with 0 the input itself. It may spill into the next gates' room. */
function gather(cones: Int32Array, gate: Wire, count: number, input: Wire, length: number): number {
  const start = ROOM * gate;
  let end = start + count;
  for (let i = 0; i < (length || 1); i++) {
    const wire = length ? (cones[ROOM * input + i] as Wire) : input;
    let at = start;
    while (at < start + count && cones[at] !== wire) at++;
    if (at === start + count) cones[end++] = wire;
  }
  return end - start;
}

/** Moves an unshared gate's tree into its reader's, and returns how many inputs that brings. */
function takeTree(treeInputs: Int32Array, fanOut: Int32Array, wire: Wire): number {
  const inputs = treeInputs[wire] as number;
  if (inputs === 0 || fanOut[wire] !== 1) return 1;
  treeInputs[wire] = 0;
  return inputs;
}

export function lutCover({ netlist, outputs }: Logic, mostInputs: 4 | 6): Cover {
  const { kind, left, right, selects, size } = netlist;
  const fanOut = netlist.fanOuts(outputs);
  // Each gate's cone: the wires that a LUT ending in it would read.
  const cones = new Int32Array(ROOM * (size + 2));
  const coneSize = new Uint8Array(size);
  const level = new Uint16Array(size);
  const treeInputs = new Int32Array(size);
  const isLut = new Uint8Array(size);
  const isLogic = (wire: Wire): boolean => kind[wire] !== Gate.input && kind[wire] !== Gate.flipFlop;
  const absorbable = new Uint8Array(size);

  for (let wire = 1; wire < size; wire++) {
    if (fanOut[wire] === 0 || !isLogic(wire)) continue;
    const a = left[wire] as Wire;
    const b = right[wire] as Wire;
    const larger = (coneSize[a] as number) >= (coneSize[b] as number) ? a : b;
    const smaller = larger === a ? b : a;
    // Absorb both inputs' cones if they fit, else the smaller one's, else neither.
    let count = mostInputs + 1;
    for (let sealed = 0; count > mostInputs; sealed++) {
      count = gather(cones, wire, 0, larger, sealed < 1 && absorbable[larger] ? (coneSize[larger] as number) : 0);
      count = gather(
        cones,
        wire,
        count,
        smaller,
        sealed < 2 && absorbable[smaller] ? (coneSize[smaller] as number) : 0,
      );
      if (kind[wire] === Gate.mux) count = gather(cones, wire, count, selects.get(wire) as Wire, 0);
    }
    let deepest = 0;
    for (let i = 0; i < count; i++) deepest = Math.max(deepest, level[cones[ROOM * wire + i] as Wire] as number);
    coneSize[wire] = count;
    level[wire] = deepest + 1;
    // A shared gate is worth copying into its readers only if it is tiny and they are few.
    absorbable[wire] = Number(fanOut[wire] === 1 || (fanOut[wire] === 2 && count === 2));
    treeInputs[wire] =
      takeTree(treeInputs, fanOut, a) + takeTree(treeInputs, fanOut, b) + Number(kind[wire] === Gate.mux);
  }

  const byInputs = Array<number>(mostInputs + 1).fill(0);
  let [shared, levels] = [0, 0];
  for (const wire of outputs) isLut[wire] = 1;
  for (let wire = 1; wire < size; wire++)
    if (kind[wire] === Gate.flipFlop && fanOut[wire] !== 0) isLut[left[wire] as Wire] = 1;
  for (let wire = size - 1; wire > 0; wire--) {
    if (!isLut[wire] || !isLogic(wire)) continue;
    const inputs = coneSize[wire] as number;
    for (let i = 0; i < inputs; i++) isLut[cones[ROOM * wire + i] as Wire] = 1;
    byInputs[inputs] = (byInputs[inputs] as number) + 1;
    if ((fanOut[wire] as number) > 1) shared++;
    levels = Math.max(levels, level[wire] as number);
  }
  let regrouped = 0;
  for (let wire = 1; wire < size; wire++)
    regrouped += Math.ceil(Math.max(0, (treeInputs[wire] as number) - 1) / (mostInputs - 1));
  return { byInputs, shared, levels, regrouped };
}
