// The fewest cycles that the step's formulas can take on given units, by trying every placement of their operations.
import type { Limits, UnitKind } from "../../cores/programmable-ladder/program.ts";

/** Operations such as "u=XA*ZD". Each value is named once, and registers are not counted. */
type Formula = readonly string[];

const crossProducts = ["u=XA*ZD", "v=XD*ZA", "s=u+v", "s2=s^"];
const addition = [...crossProducts, "uv=u*v", "xs2=x*s2", "XA'=xs2+uv"];
/** With b = 1 the sum is also ((XA·XD + ZA·ZD)² : x·(XA·ZD + XD·ZA)²). */
const koblitzAddition = [...crossProducts, "ZA'=x*s2", "xx=XA*XD", "zz=ZA*ZD", "t=xx+zz", "XA'=t^"];

const squares = ["XD2=XD^", "ZD2=ZD^"];
const fourths = [...squares, "XD4=XD2^", "ZD4=ZD2^"];
const newZ = [
  [...squares, "ZD'=XD2*ZD2"],
  ["w=XD*ZD", "ZD'=w^"],
];
const newX = [...fourths, "bZD4=b*ZD4", "XD'=XD4+bZD4"];
const koblitzNewX = [
  [...fourths, "XD'=XD4+ZD4"],
  [...squares, "d2=XD2+ZD2", "XD'=d2^"],
  ["d=XD+ZD", "d2=d^", "XD'=d2^"],
];

const combined = (...choices: readonly (readonly Formula[])[]): Formula[] =>
  choices.reduce<Formula[]>(
    (all, ways) => all.flatMap((one) => ways.map((way) => [...new Set([...one, ...way])])),
    [[]],
  );

const formulas = {
  general: combined([addition], newZ, [newX]),
  koblitz: combined([addition, koblitzAddition], newZ, koblitzNewX),
};

/** Sets of operations are bit masks. */
interface Node {
  readonly bit: number;
  readonly unit: UnitKind;
  readonly needs: number;
}

function nodesOf(formula: Formula): Node[] {
  const parts = formula.map((op) => op.split(/[=*+^]/));
  return parts.map(([, ...inputs], i) => ({
    bit: 1 << i,
    unit: formula[i]?.includes("*") ? "multiplier" : formula[i]?.includes("+") ? "adder" : "squarer",
    needs: parts.reduce((mask, [name = ""], j) => (inputs.includes(name) ? mask | (1 << j) : mask), 0),
  }));
}

/** Every set that one more cycle can have finished. */
function successors(nodes: readonly Node[], done: number, limits: Omit<Limits, "temporaries">): number[] {
  const found: number[] = [];
  function place(i: number, now: number, sums: number, free: typeof limits): void {
    const node = nodes[i];
    if (!node) return void found.push(done | now);
    place(i + 1, now, sums, free);
    if (done & node.bit || free.busy === 0) return;
    // A multiplier can square too, but only a squarer can read this cycle's sums.
    for (const unit of node.unit === "squarer" ? (["squarer", "multiplier"] as const) : [node.unit]) {
      const readable = unit === "squarer" ? done | sums : done;
      if (free[unit] === 0 || node.needs & ~readable) continue;
      const left = { ...free, [unit]: free[unit] - 1, busy: free.busy - 1 };
      place(i + 1, now | node.bit, unit === "adder" ? sums | node.bit : sums, left);
    }
  }
  place(0, 0, 0, limits);
  return found;
}

function fewestFor(nodes: readonly Node[], limits: Omit<Limits, "temporaries">): number {
  const all = 2 ** nodes.length - 1;
  const seen = new Set([0]);
  let frontier = [0];
  for (let cycles = 1; frontier.length > 0; cycles++) {
    frontier = [...new Set(frontier.flatMap((done) => successors(nodes, done, limits)))].filter(
      (set) => !seen.has(set),
    );
    for (const set of frontier) seen.add(set);
    if (seen.has(all)) return cycles;
  }
  return Number.POSITIVE_INFINITY;
}

/** Infinite if the units cannot do it at all. */
export function fewestCycles(limits: Omit<Limits, "temporaries">, isKoblitz: boolean): number {
  return Math.min(...formulas[isKoblitz ? "koblitz" : "general"].map((formula) => fewestFor(nodesOf(formula), limits)));
}
