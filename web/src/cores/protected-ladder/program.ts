// The schedule as data: the parallel ladder's, and what the defences add or replace.
import {
  add,
  load,
  mul,
  type Op,
  programFor as plainProgram,
  states as plainStates,
  sqr,
} from "../parallel-ladder/program.ts";
import { roles } from "../shared/ladder.ts";

/** In the order of the RTL's state_e. The parallel ladder's states keep their codes. */
// biome-ignore format: one phase a line
export const states = [
  ...plainStates,
  "CheckIn1", "CheckIn2", "CheckIn3", "CheckIn4", "CheckIn5",
  "Blind",
  "Pad1", "Pad2",
  "Scale1", "Scale2", "Scale3", "Scale4",
  "CheckOut1", "CheckOut2", "CheckOut3", "CheckOut4", "CheckOut5",
] as const;
export type StateName = (typeof states)[number];

export type OpsByState = Readonly<Partial<Record<StateName, readonly Op[]>>>;

function check(name: "CheckIn" | "CheckOut", x: "x" | "X1", y: "y" | "X2"): OpsByState {
  const right = `${x}³ + a·${x}² + b`;
  const left = `${y}² + ${x}·${y}`;
  return {
    [`${name}1`]: [sqr("Z2", x, `${x}²`), add("Z1", x, "a", `${x} + a`)],
    [`${name}2`]: [mul("Z1", "Z1", "Z2", `${x}³ + a·${x}²`), add("Z2", x, y, `${x} + ${y}`)],
    [`${name}3`]: [mul("Z2", y, "Z2", left), add("Z1", "Z1", "b", right)],
    [`${name}4`]: [add("Z1", "Z1", "Z2", `${left} + ${right}`)],
  };
}

const aroundTheLadder: OpsByState = {
  ...check("CheckIn", "x", "y"),
  Scale1: [mul("X1", "X1", "T1", "t_{1}·X1")],
  Scale2: [mul("Z1", "Z1", "T1", "t_{1}·Z1")],
  Scale3: [mul("X2", "X2", "T2", "t_{2}·X2")],
  Scale4: [mul("Z2", "Z2", "T2", "t_{2}·Z2")],
  ...check("CheckOut", "X1", "X2"),
};

/** Whether pair 1 is the one that is added into as a key bit begins, and whether it gets the sum at the end. */
export interface Places {
  readonly before: boolean;
  readonly after: boolean;
}

// biome-ignore format: a table
function shuffledStep({ before, after }: Places): OpsByState {
  const { XA, ZA, XD, ZD } = roles(before);
  const next = roles(after);
  const newZ = `(${XA}·${ZD} + ${XD}·${ZA})²`;
  const crossProduct = `${XA}·${ZD}·${XD}·${ZA}`;
  const newX = `x·${newZ} + ${crossProduct}`;
  return {
    Step1: [mul(ZA, XD, ZA, `${XD}·${ZA}`), sqr(XD, XD, `${XD}²`)],
    Step2: [mul(XA, XA, ZD, `${XA}·${ZD}`), sqr(ZD, ZD, `${ZD}²`)],
    Step3: [mul("T1", XA, ZA, crossProduct), add("sum", XA, ZA, `${XA}·${ZD} + ${XD}·${ZA}`), sqr("T2", "sum", newZ)],
    Step4: [mul(XA, "x", "T2", `x·${newZ}`), sqr(ZA, ZD, `${ZD}⁴`)],
    Step5: [mul(ZA, "b", ZA, `b·${ZD}⁴`), sqr(XA, XD, `${XD}⁴`), add("T1", XA, "T1", newX)],
    Step6: [
      mul(next.ZD, XD, ZD, `${XD}²·${ZD}²`), add(next.XD, XA, ZA, `${XD}⁴ + b·${ZD}⁴`),
      { ...load(next.XA, "T1"), holds: newX }, { ...load(next.ZA, "T2"), holds: newZ },
    ],
  };
}

const both = [false, true];
const shuffledSteps = both.map((before) => both.map((after) => shuffledStep({ before, after })));

/** `places` is null without random-registers. */
export const programFor = (keyBit: boolean, negate: boolean, places: Places | null): OpsByState => ({
  ...plainProgram(keyBit, negate),
  ...aroundTheLadder,
  ...(places && shuffledSteps[Number(places.before)]?.[Number(places.after)]),
});

export const allPrograms: readonly OpsByState[] = [
  ...both.flatMap((keyBit) => both.map((negate) => programFor(keyBit, negate, null))),
  ...shuffledSteps.flat(),
];
