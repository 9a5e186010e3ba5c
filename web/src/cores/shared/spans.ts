// The phases that cores have in common, and the division of a run into phases and key bits.
import type { Hardware, Read, SpanLabel, SpanLevel } from "../core.ts";

export const phases = {
  setup: { id: "setup", title: "Set-up", short: "set-up" },
  ladder: { id: "ladder", title: "Ladder", short: "ladder" },
  prepare: { id: "prepare", title: "Prepare the division", short: "prepare" },
  invert: { id: "invert", title: "Invert", short: "invert", foldable: true, role: "inversion" },
  convert: { id: "convert", title: "Convert to affine", short: "convert" },
  recover: { id: "recover", title: "Recover x and y", short: "recover" },
  stalled: { id: "stalled", title: "Stalled by a fault", short: "stalled", foldable: true },
} as const satisfies Record<string, SpanLabel>;

/** Each phase, in the order in which a run reaches it, with the names of its states. */
export type PhaseTable = readonly (readonly [states: RegExp, phase: SpanLabel])[];

export const phaseIn = (table: PhaseTable, state: string): SpanLabel =>
  table.find(([states]) => states.test(state))?.[1] ?? phases.stalled;

interface Division {
  readonly table: PhaseTable;
  stateOf(read: Read): string;
  /** The registers that `stateOf` reads, if there are more than state. */
  readonly control?: readonly string[];
  /** The phase that reads the key, if it is not the ladder. */
  readonly loop?: SpanLabel;
  /** The value of the bit at `index`, if it is not on key_bit. */
  keyBitOf?(read: Read): bigint;
  readonly operation?: Pick<SpanLevel, "at"> & Partial<SpanLevel>;
}

/** For a core with the registers state and index. */
export function spansOf(division: Division): Pick<Hardware, "phases" | "spanLevels"> {
  const { table, stateOf, loop = phases.ladder, keyBitOf = (read) => read("key_bit"), operation } = division;
  const { control = ["state"] } = division;
  const phaseAt = (read: Read): SpanLabel => phaseIn(table, stateOf(read));
  function bitAt(read: Read): SpanLabel | null {
    if (phaseAt(read) !== loop) return null;
    const bit = Number(read("index"));
    return { id: `${bit}`, title: `Key bit ${bit}`, short: `${keyBitOf(read)}`, bit };
  }
  const labels = table.map(([, phase]) => phase);
  return {
    phases: labels.filter((phase) => phase === labels.find(({ id }) => id === phase.id)),
    // The registers are points only at the end of a bit, and hold a result only at the end of an operation.
    spanLevels: [
      { kind: "phase", title: "phase", landing: "first", watches: control, at: phaseAt },
      { kind: "bit", title: "key bit", landing: "last", watches: [...control, "index"], at: bitAt },
      ...(operation ? [{ kind: "operation", title: "operation", landing: "last", ...operation } as const] : []),
    ],
  };
}
