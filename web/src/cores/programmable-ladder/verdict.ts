// Whether a legal program is a ladder step on a curve, and if it is not, which output is wrong.
//
// The verdict comes from running it, so it is what the RTL gives. Algebra only explains it: comparing polynomials would
// fail right formulas that use the curve's equation, and pass pairs that are scaled by something that can be 0.
import { type AffinePoint, multiplyPoint } from "../../math/affine.ts";
import type { BinaryField } from "../../math/binary-field.ts";
import { type Curve, isToyField } from "../../math/curves.ts";
import { binaryCurves, findCurve } from "../../math/named-curves.ts";
import {
  type Counterexample,
  computedPairs,
  findCounterexample,
  isSamePoint,
  type Pair,
  type Role,
  type StepValues,
  wantedPairs,
} from "./counterexample.ts";
import type { Coordinate, Program } from "./program.ts";
import { wanted } from "./step.ts";
import { expressionsAlong, expressionText } from "./symbolic.ts";

export interface WrongOutput {
  readonly name: Coordinate;
  /** Null if it is too long to write out. */
  readonly computed: string | null;
  readonly wanted: string;
}

export interface Verdict {
  readonly right: boolean;
  /** A run that goes wrong on the RTL. */
  readonly counterexample: Counterexample | null;
  readonly outputs: readonly WrongOutput[];
  /** Plain sentences. */
  readonly reason: string;
}

const roles = ["A", "D"] as const;
type Sample = Record<"computed" | "wanted", Record<Role, Pair>>;

/** A step between two unremarkable points of a large curve, where an identity cannot hold by chance. */
function sample(program: Program, curve: Curve<BinaryField>, j: bigint): Sample {
  const { field, b } = curve;
  const generator = curve.subgroup?.generator as AffinePoint;
  const [A, D] = [j, j + 1n].map((k) => multiplyPoint(curve, k, generator)) as [AffinePoint, AffinePoint];
  // Any Z will do that has no simple relation to the others, so each point borrows an unrelated y.
  const [ZA, ZD] = [A.y >> 1n, D.y >> 2n];
  const before: StepValues = { XA: field.multiply(A.x, ZA), ZA, XD: field.multiply(D.x, ZD), ZD, x: generator.x, b };
  return { computed: computedPairs(field, program, before), wanted: wantedPairs(field, before) };
}

/** How a program fares at ordinary points, for a general b or for b = 1. */
function inGeneral(
  program: Program,
  isKoblitz: boolean,
): { wrong: Role[]; differing: Coordinate[]; scaleVaries: boolean } {
  const curve = findCurve(isKoblitz ? "K-163" : "B-163", binaryCurves) as Curve<BinaryField>;
  const { field } = curve;
  const [first, second] = [sample(program, curve, 181n), sample(program, curve, 107n)];
  const scale = ({ computed, wanted }: Sample, role: Role): bigint => field.divide(computed[role][1], wanted[role][1]);
  return {
    wrong: roles.filter((role) => !isSamePoint(field, first.computed[role], first.wanted[role])),
    differing: roles.flatMap((role) =>
      (["X", "Z"] as const).flatMap((axis, i) =>
        first.computed[role][i] === first.wanted[role][i] ? [] : (`${axis}${role}` as const),
      ),
    ),
    scaleVaries: roles.some((role) => scale(first, role) !== scale(second, role)),
  };
}

const listed = (items: readonly string[]): string => new Intl.ListFormat("en-GB").format(items);

function whyRight(program: Program, curve: Curve<BinaryField>): string {
  const isKoblitz = curve.b === 1n;
  const { wrong, differing, scaleVaries } = inGeneral(program, isKoblitz);
  if (wrong.length > 0)
    return "It works for this P on this curve, but only by accident, because the curve has so few points. It is not the ladder step.";
  const unproved = scaleVaries && !isToyField(curve.field);
  return [
    differing.length === 0
      ? "All four outputs equal the formulas."
      : "Its outputs are the wanted ones, scaled. That is right, because scaling X and Z alike gives the same point.",
    isKoblitz && inGeneral(program, false).wrong.length > 0 ? "It relies on b = 1." : "",
    unproved ? "The scale factor depends on the points. It was not 0 for any key that was tried." : "",
  ]
    .filter(Boolean)
    .join(" ");
}

export const keyText = ({ k, constantTime }: Counterexample): string =>
  `k = ${k < 65_536n ? k : `0x${k.toString(16)}`}${constantTime ? " in constant time" : ""}`;

export function judge(program: Program, curve: Curve<BinaryField>, point: AffinePoint): Verdict {
  const counterexample = findCounterexample(program, curve, point);
  if (!counterexample) return { right: true, counterexample, outputs: [], reason: whyRight(program, curve) };

  const { wrong, differing } = inGeneral(program, curve.b === 1n);
  const { role, vanishes } = counterexample;
  const blamed = differing.filter((name) => (wrong.length > 0 ? wrong : [role]).some((one) => name.endsWith(one)));
  const held = expressionsAlong(program).at(-1);
  const outputs = blamed.map((name) => ({ name, computed: expressionText(held?.[name]), wanted: wanted[name] }));

  const needsKoblitz = curve.b !== 1n && wrong.length > 0 && inGeneral(program, true).wrong.length === 0;
  const reason =
    wrong.length > 0
      ? `${listed(blamed)} ${blamed.length > 1 ? "are" : "is"} wrong.${needsKoblitz ? " The schedule relies on b = 1, which this curve does not have." : ""}`
      : vanishes
        ? `Pair ${role} is the wanted point scaled by a factor that can be 0, and (0 : 0) is not a point.`
        : `Pair ${role} is right at most points, but not at all of them.`;
  return { right: false, counterexample, outputs, reason };
}

/** In the schedule's own signs, which any terminal or spreadsheet can show. */
const typed = (expression: string): string =>
  expression.replace(/[⁰¹²³⁴-⁹]+/g, (digits) => `^${digits.normalize("NFKC")}`).replaceAll("·", "*");

/** The whole verdict on one line, for the command line. */
export function verdictText({ reason, outputs, counterexample }: Verdict): string {
  return [
    reason,
    ...outputs.map(
      ({ name, computed, wanted }) =>
        `${name} is ${typed(computed ?? "too long to write out")}, and should be ${typed(wanted)}.`,
    ),
    ...(counterexample ? [`It fails for ${keyText(counterexample)}.`] : []),
  ].join(" ");
}
