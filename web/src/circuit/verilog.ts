// Verilog, one module for each different node of the plan.
import { exponentsOf } from "../math/bits.ts";
import { cyclesOf, isMultiCycle, type MultiplierDesign, topModule } from "./design.ts";
import { type Module, needsRegister, outputOf, type Step, type Term } from "./module.ts";
import { architectureText } from "./plan-text.ts";
import { shallow } from "./shallow.ts";
import { BINARY_TOP, prefixed, TIMESCALE } from "./verilog-file.ts";

export const range = (width: number): string => `[${width - 1}:0]`;
export const literal = (width: number, value: bigint | number): string => `${width}'h${value.toString(16)}`;

function termText({ source, from, length, at, gate }: Term, width: number, sourceWidth: number): string {
  const bits = length === sourceWidth ? source : `${source}[${from + length - 1}:${from}]`;
  const above = width - at - length;
  const pieces = [
    above > 0 && `${above}'b0`,
    gate ? `${bits} & {${length}{${gate.source}[${gate.bit}]}}` : bits,
    at > 0 && `${at}'b0`,
  ].filter(Boolean);
  return pieces.length > 1 ? `{${pieces.join(", ")}}` : gate ? `(${pieces[0]})` : `${pieces[0]}`;
}

/** Brackets make a balanced tree, which synthesis does not always find from a chain. */
function balanced(terms: readonly string[], separator: string, outermost = true): string {
  if (terms.length === 1) return terms[0] as string;
  const half = 2 ** (Math.ceil(Math.log2(terms.length)) - 1);
  const both = [terms.slice(0, half), terms.slice(half)]
    .map((side) => balanced(side, separator, false))
    .join(separator);
  return outermost ? both : `(${both})`;
}

function sequencerLines(cycles: number): string[] {
  const width = Math.ceil(Math.log2(cycles));
  const [zero, last] = [0, cycles - 1].map((value) => `${width}'d${value}`);
  return [
    `reg ${range(width)} cycle;`,
    "reg busy; // past the first cycle: a flag of its own keeps the counter off the critical path",
    "wire running = start || busy;",
    "always @(posedge clk) begin",
    `  if (rst) cycle <= ${zero};`,
    `  else if (running) cycle <= cycle == ${last} ? ${zero} : cycle + ${width}'d1;`,
    `  busy <= !rst && running && cycle != ${last};`,
    `  done <= !rst && cycle == ${last};`,
    "end",
    "",
  ];
}

function tableText(step: Extract<Step, { kind: "table" }>): string {
  const { name, width, values } = step;
  const [first, ...later] = values.map((value) => `${width}'b${value.toString(2).padStart(width, "0")}`);
  if (!needsRegister(step)) return `wire ${range(width)} ${name} = !busy ? ${first} : ${later[0]};`;
  const rows = later.map((value, cycle) => `cycle == ${Math.ceil(Math.log2(values.length))}'d${cycle} ? ${value} :`);
  return [
    `reg ${range(width)} ${name}; // looked up a cycle ahead, so that the table is off the critical path`,
    "always @(posedge clk)",
    `  if (rst) ${name} <= ${first};`,
    `  else if (running) ${name} <=`,
    ...[...rows, `${first};`].map((row) => `    ${row}`),
  ].join("\n");
}

/** Lowest bit first. */
function concatenation(bits: readonly string[]): string {
  const lines =
    bits
      .toReversed()
      .join(", ")
      .match(/.{1,80}(?:, |$)/g) ?? [];
  return `{${lines.map((line) => line.trimEnd()).join("\n    ")}}`;
}

const spreadBits = (source: string, width: number): string =>
  concatenation(Array.from({ length: width }, (_, i) => (i % 2 === 0 ? `${source}[${i / 2}]` : "1'b0")));

/** One function serves all of a module's steps, at the width of the widest. */
function spreadFunction({ steps }: Module): string[] {
  const width = Math.max(0, ...steps.map((step) => (step.kind === "spread" ? step.width : 0)));
  if (width === 0) return [];
  return [
    `typedef logic ${range((width + 1) / 2)} packed_t;`,
    `function automatic logic ${range(width)} spread(packed_t x);`,
    `  return ${spreadBits("x", width)};`,
    "endfunction",
    "",
  ];
}

interface Style {
  /** Generate loops rearrange bits, as Verilog 2005 allows. Lists of bits compile faster. */
  readonly hasLoops: boolean;
  /** Parts of up to this width are functions. A compiler keeps no names for their wires, so it is quicker. */
  readonly functionBits: number;
}

interface Written {
  readonly name: string;
  readonly clocked: boolean;
  readonly isFunction: boolean;
}

function modulesOf(design: MultiplierDesign, top: Module, topName: string | undefined, style: Style): string[] {
  const { hasLoops, functionBits } = style;
  const sequenced = isMultiCycle(design);
  const written = new Map<Module, Written>();
  const namesByBody = new Map<string, string>();
  const texts: string[] = [];
  const functions: string[] = [];

  function write(module: Module, isTop: boolean): Written {
    const existing = written.get(module);
    if (existing) return existing;
    const parts = module.parts.map((part) => write(part, false));
    const clocked = parts.some((part) => part.clocked) || module.steps.some(({ kind }) => kind === "register");
    const widths = new Map([
      ["a", module.bits],
      ["b", module.bits],
      ...module.steps.map(({ name, width }) => [name, width] as const),
    ]);
    const output = outputOf(module);
    const isFunction = !isTop && module.bits <= functionBits;

    function stepText(step: Step): string {
      const { name, width } = step;
      const wire = name === "p" ? "assign p" : `wire ${range(width)} ${name}`;
      const declared = isFunction ? `logic ${range(width)} ${name}` : wire;
      const bitByBit = (value: string): string =>
        `wire ${range(width)} ${name};\nfor (i = 0; i < ${width}; i = i + 1) begin : g_${name}\n  assign ${name}[i] = ${value};\nend`;
      switch (step.kind) {
        case "sum": {
          const terms = step.terms.map((term) => termText(term, width, widths.get(term.source) ?? 0));
          const [opening, separator] = terms.join().length > 70 ? ["\n    ", " ^\n    "] : [" ", " ^ "];
          return `${declared} =${opening}${step.inOrder ? terms.join(separator) : balanced(terms, separator)};`;
        }
        case "and":
          return `${declared} = ${step.a} & ${step.b};`;
        case "pad":
          return `${declared} = {${width - (widths.get(step.source) ?? 0)}'b0, ${step.source}};`;
        case "pick":
          if (hasLoops) return bitByBit(`${step.source}[2 * i + ${step.from}]`);
          return `${declared} = ${concatenation(Array.from({ length: width }, (_, i) => `${step.source}[${2 * i + step.from}]`))};`;
        case "spread":
          if (hasLoops) return bitByBit(`i % 2 == 0 ? ${step.source}[i / 2] : 1'b0`);
          if (isFunction) return `${declared} = ${spreadBits(step.source, width)};`;
          return `${declared} = ${width}'(spread(packed_t'(${step.source})));`;
        case "constant":
          return `${declared} = ${literal(width, step.value)};`;
        case "choose":
          return `${declared} = ${step.select} ? ${step.whenSet} : ${step.otherwise};`;
        case "table":
          return tableText(step);
        case "register":
          return `reg ${range(width)} ${name};`;
        case "product": {
          const part = parts[step.part];
          if (part?.isFunction) return `${declared} = ${part.name}(${step.a}, ${step.b});`;
          return `wire ${range(width)} ${name};\n${part?.name} u_${name} (${part?.clocked ? ".clk(clk), " : ""}.a(${step.a}), .b(${step.b}), .p(${name}));`;
        }
      }
    }

    const ports = [
      ...(clocked ? ["input  wire clk"] : []),
      ...(isTop && sequenced ? ["input  wire rst", "input  wire start", "output reg  done"] : []),
      ...["a", "b"].map((name) => `input  wire ${range(module.bits)} ${name}`),
      `output wire ${range(output.width)} p`,
    ];
    const updates = module.steps.flatMap((step) => (step.kind === "register" ? `  ${step.name} <= ${step.next};` : []));
    const lines = [
      ...(isTop && sequenced ? sequencerLines(cyclesOf(design)) : []),
      ...(hasLoops && module.steps.some(({ kind }) => kind === "pick" || kind === "spread") ? ["genvar i;"] : []),
      ...(hasLoops || isFunction ? [] : spreadFunction(module)),
      ...module.steps.map(stepText),
      ...(updates.length > 0
        ? [`always @(posedge clk) ${sequenced ? "if (running) " : ""}begin`, ...updates, "end"]
        : []),
      ...(isFunction ? [`return ${output.name};`] : output.name === "p" ? [] : [`assign p = ${output.name};`]),
    ];
    const inside = lines.join("\n").replace(/^(?=.)/gm, "  ");
    const body = isFunction
      ? `(logic ${range(module.bits)} a, b);\n${inside}\nendfunction\n`
      : ` (\n  ${ports.join(",\n  ")}\n);\n${inside}\nendmodule\n`;

    const stem = prefixed(topName, `${module.title.replace("-", "_")}_${module.bits}`);
    const taken = [...namesByBody.values()].filter((name) => name === stem || name.startsWith(`${stem}_v`)).length;
    const innerName = namesByBody.get(body) ?? (taken === 0 ? stem : `${stem}_v${taken + 1}`);
    const name = isTop ? (topName ?? BINARY_TOP) : innerName;
    if (isTop || !namesByBody.has(body)) {
      if (isFunction) functions.push(`function automatic logic ${range(output.width)} ${name}${body}`);
      else texts.unshift(`module ${name}${body}`);
    }
    namesByBody.set(body, name);
    written.set(module, { name, clocked, isFunction });
    return { name, clocked, isFunction };
  }

  write(top, true);
  return [...functions, ...texts];
}

/** In Verilog 2005. `topName` is also the prefix of every other module. */
export const verilogOf = (design: MultiplierDesign, topName?: string): string =>
  [
    `${headerOf(design)}\n${TIMESCALE}\n`,
    ...modulesOf(design, topModule(design), topName, { hasLoops: true, functionBits: 0 }),
  ].join("\n");

/** The same gates in SystemVerilog, to stand among a core's files, which have no timescale. */
export function verilogInCore(design: MultiplierDesign, topName: string): string {
  const hasManyLeaves = (design.architecture.plan?.leaves ?? 0) > 500;
  const style = { hasLoops: false, functionBits: hasManyLeaves ? 16 : 0 };
  return [`${headerOf(design)}\n`, ...modulesOf(design, shallow(topModule(design)), topName, style)].join("\n");
}

function headerOf(design: MultiplierDesign): string {
  const { bits, modulus, architecture } = design;
  const cycles = cyclesOf(design);
  const terms = modulus && exponentsOf(modulus).map((exponent) => (exponent === 0 ? "1" : `z^${exponent}`));
  const timing = isMultiCycle(design)
    ? [
        `After rst, raise start for one cycle, and hold a and b steady for ${cycles} cycles, counting that one.`,
        "done is then high for one cycle, in which the next product may start. p holds until it does.",
      ]
    : [
        architecture.kind === "pipeline"
          ? `It takes new operands in every cycle, and p follows ${cycles} clock edges later.`
          : "It is combinational.",
      ];
  return [
    `p = a * b, for ${bits}-bit polynomials over GF(2)${terms ? `, modulo ${terms.join(" + ")}` : ""}. Bit i is the coefficient of z^i.`,
    ...timing,
    `Made by Ladderscope from the plan: ${architectureText(architecture)}`,
    "",
    "All modules share one file, and the top bits of some padded products are 0 and unused.",
    "verilator lint_off DECLFILENAME",
    "verilator lint_off UNUSED",
  ]
    .map((line) => `// ${line}`.trimEnd())
    .join("\n");
}
