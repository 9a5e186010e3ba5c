// What the RTL calls each net of a mapped design, and which part of the design it belongs to.
import type { Part } from "../../web/src/circuit/die.ts";
import type { Net } from "../synth/cells.ts";
import type { YosysModule } from "../synth/netlist.ts";
import { matchNets } from "./matching.ts";
import { spreadBack } from "./netlist.ts";

/** A net is in the first part whose pattern fits one of its names. */
export type PartRules = readonly (readonly [Part, RegExp])[];

export const coreParts: PartRules = [
  ["doubling", /\bu_double\./],
  ["addition", /\bu_add\./],
  ["inverter", /\bu_inverter\./],
  ["multiplier", /\bu_multiplier\./],
  ["squarer", /\bu_squarer\./],
  ["adder", /\bu_adder\./],
  ["control", /\bu_(control|timer|conversion|schedule|program|chain|store|defences|key)\./],
];

export const interleavedParts: PartRules = [
  ["reduction", /\bu_(reduce|adder)\.|\b(minus|reduced)\w*\[/],
  ["control", /\b(busy|index|start|done)/],
  ["storage", /_q\[/],
  ["products", /\bu_design\./],
];

export const montgomeryParts: PartRules = [
  ["control", /\b(busy|steps|start|done|last)/],
  ["storage", /_q\[/],
  ["reduction", /\bu_multiple\.|\b(quotient|multiple|sum|minus_p)\[|\bsubtracts\b/],
  ["products", /\bu_multiplier\./],
];

/** `leaves` are the instances that hold no others. */
export const generatedParts = (leaves: readonly string[], isDigitSerial: boolean): PartRules => [
  ["storage", /^(a|b|accumulator|b_pending)\[|_s\d+\[/],
  ["operands", /(^|\.)([ab]_\w+|digit)\[[^.]*$/],
  ["products", RegExp(`^(${[...leaves, ...(isDigitSerial ? ["total"] : [])].join("|")})[.[]`)],
  ["combining", /\.|^total\[/],
  ["reduction", /^(fold\d+|reduced)\[/],
  ["control", /^(cycle|busy|running|done|keep|selection|position|start|rst)\b/],
];

const scopeOf = (name: string): string => name.slice(0, name.lastIndexOf(".") + 1);

/** Each net's names where it is driven and above, best first. Its names in the modules that only read it are left out. */
function namesOf({ ports, netnames }: YosysModule): Map<Net, string[]> {
  // Every generated module has the inputs a and b. The RTL marks its inputs with a suffix.
  const input = "a" in ports ? /\.[ab](\[\d+\])?$/ : /\.\w+_n?i(\[\d+\])?$/;
  const all = new Map<Net, string[]>();
  for (const [wire, { hide_name, bits }] of Object.entries(netnames)) {
    if (hide_name) continue;
    for (const [bit, net] of bits.entries()) {
      if (typeof net !== "number") continue;
      all.set(net, all.get(net) ?? []);
      all.get(net)?.push(bits.length > 1 ? `${wire}[${bit}]` : wire);
    }
  }
  const rank = (name: string): number => (/_q\b/.test(name) ? 0 : name.split(".").length);
  return new Map(
    [...all].map(([net, names]) => {
      const readers = names.filter((name) => input.test(name)).map(scopeOf);
      const own = names.filter((name) => !readers.some((scope) => name.startsWith(scope)));
      return [net, own.sort((a, b) => rank(a) - rank(b) || a.length - b.length)];
    }),
  );
}

export function leafInstances({ netnames }: YosysModule): string[] {
  const named = Object.entries(netnames).filter(([, { hide_name }]) => !hide_name);
  const scopes = new Set(named.map(([wire]) => scopeOf(wire)).filter(Boolean));
  const parents = new Set([...scopes].map((scope) => scopeOf(scope.slice(0, -1))));
  return [...scopes].filter((scope) => !parents.has(scope)).map((scope) => scope.slice(0, -1));
}

export interface Labels {
  signalOf(net: Net): string | undefined;
  partOf(net: Net): Part | undefined;
}

export function labelsOf(mapped: YosysModule, gates: YosysModule, rules: PartRules): Labels {
  const names = new Map([...namesOf(gates)].filter(([, each]) => each.length > 0));
  const partNamed = (each: readonly string[]): Part =>
    rules.find(([, pattern]) => each.some((name) => pattern.test(name)))?.[0] ?? "storage";
  const gateParts = spreadBack(
    new Map([...names].map(([net, each]) => [net, partNamed(each)])),
    Object.values(gates.cells),
  );

  const signals = new Map<Net, string>();
  const matchedParts = new Map<Net, Part>();
  for (const [net, matches] of matchNets(mapped, gates)) {
    const named = matches.find((match) => names.has(match.net));
    // Generate blocks only make a name longer, unless they are numbered.
    const name = named && names.get(named.net)?.[0]?.replace(/\bg_\w+\./g, "");
    if (name) signals.set(net, named.isInverse ? `~${name}` : name);
    const best = named ?? matches[0];
    const part = best && gateParts.get(best.net);
    if (part) matchedParts.set(net, part);
  }
  const parts = spreadBack(matchedParts, Object.values(mapped.cells));
  return { signalOf: (net) => signals.get(net), partOf: (net) => parts.get(net) };
}
