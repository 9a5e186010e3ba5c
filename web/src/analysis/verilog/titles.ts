// The exercises of the Verilog lab, in order. Links and menus need only this, and not the RTL that exercises.ts loads.
export const exerciseTitles = {
  squarer: "A squarer",
  reduction: "A reduction",
  schoolbook: "Schoolbook",
  karatsuba: "Karatsuba",
  "modular-adder": "A modular adder",
  "bit-serial": "Bit-serial",
  "any-m": "Any M",
  "find-the-bug": "Find the bug",
} as const;

export type ExerciseId = keyof typeof exerciseTitles;

export const exerciseIds = Object.keys(exerciseTitles) as ExerciseId[];
