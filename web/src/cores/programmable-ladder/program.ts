// A ladder step as a program: its names, its operations, and what running it means.

/** Pair A receives the sum of the two points, and pair D is doubled. */
export const coordinates = ["XA", "ZA", "XD", "ZD"] as const;
export const temporaries = ["T1", "T2", "T3", "T4", "T5", "T6", "T7", "T8", "T9", "T10", "T11", "T12"] as const;
export const writableNames = [...coordinates, ...temporaries] as const;
export const names = [...writableNames, "x", "b"] as const;
export type Coordinate = (typeof coordinates)[number];
export type Name = (typeof names)[number];

export const unitKinds = ["multiplier", "squarer", "adder"] as const;
export type UnitKind = (typeof unitKinds)[number];

export const STORE_DEPTH = 32;

export interface Resources extends Readonly<Record<UnitKind, number>> {
  readonly temporaries: number;
}

export interface Limits extends Resources {
  /** How many units may work in one cycle. */
  readonly busy: number;
}

export const hardware: Limits = { multiplier: 3, squarer: 2, adder: 2, temporaries: temporaries.length, busy: 7 };

/** A squarer with two sources squares their sum, which takes an adder too. An adder with one source copies it. */
export interface Op {
  readonly unit: UnitKind;
  readonly dest: Name;
  readonly sources: readonly [Name] | readonly [Name, Name];
}

export type Cycle = readonly Op[];
export type Program = readonly Cycle[];

/** What one unit does. An adder that only feeds a squarer has no destination. */
export interface Order {
  readonly op: Op;
  readonly dest: Name | null;
  /** For a squarer: the adder that feeds it. */
  readonly fedBy?: number;
}

export const isTemporary = (name: string): boolean => name.startsWith("T");

/** Gives out the units in order. A sum that is both stored and squared takes one adder. */
export function ordersOf(cycle: Cycle): Record<UnitKind, Order[]> {
  const orders: Record<UnitKind, Order[]> = { multiplier: [], squarer: [], adder: [] };
  const terms = ({ sources }: Op): string => sources.toSorted().join();
  for (const op of cycle) {
    const own = { op, dest: op.dest };
    if (op.unit === "adder") {
      const unstored = orders.adder.findIndex((other) => other.dest === null && terms(other.op) === terms(op));
      orders.adder[unstored < 0 ? orders.adder.length : unstored] = own;
    } else if (op.unit === "squarer" && op.sources.length === 2) {
      const existing = orders.adder.findIndex((other) => terms(other.op) === terms(op));
      orders.squarer.push({ ...own, fedBy: existing < 0 ? orders.adder.push({ op, dest: null }) - 1 : existing });
    } else {
      orders[op.unit].push(own);
    }
  }
  return orders;
}

export const temporariesOf = (program: Program): Name[] =>
  temporaries.filter((name) => program.some((cycle) => cycle.some(({ dest }) => dest === name)));

export function resourcesOf(program: Program): Resources {
  const orders = program.map(ordersOf);
  const most = (unit: UnitKind): number => Math.max(0, ...orders.map((cycle) => cycle[unit].length));
  return {
    multiplier: most("multiplier"),
    squarer: most("squarer"),
    adder: most("adder"),
    temporaries: temporariesOf(program).length,
  };
}

/** Field elements, or expressions. */
export interface Algebra<Value> {
  add(a: Value, b: Value): Value;
  multiply(a: Value, b: Value): Value;
  square(a: Value): Value;
}

export type Values<Value> = Readonly<Partial<Record<Name, Value>>>;

/** The values after a cycle's edge. Every read sees the values before it. */
export function afterCycle<Value>(before: Values<Value>, cycle: Cycle, algebra: Algebra<Value>): Values<Value> {
  const after = { ...before };
  for (const { unit, dest, sources } of cycle) {
    const [a, b] = sources.map((name) => before[name]) as [Value, Value];
    const sum = (): Value => (sources.length === 2 ? algebra.add(a, b) : a);
    after[dest] = unit === "multiplier" ? algebra.multiply(a, b) : unit === "adder" ? sum() : algebra.square(sum());
  }
  return after;
}

export const afterProgram = <Value>(before: Values<Value>, program: Program, algebra: Algebra<Value>): Values<Value> =>
  program.reduce((values, cycle) => afterCycle(values, cycle, algebra), before);

/** Kumari et al.'s six cycles. */
export const standardSchedule = `ZA = XD * ZA; XD = XD^2
XA = XA * ZD; ZD = ZD^2
XA = XA * ZA; ZA = (XA + ZA)^2
T1 = x * ZA; T2 = ZD^2
T2 = b * T2; T1 = XD^2; XA = XA + T1
ZD = XD * ZD; XD = T1 + T2`;
