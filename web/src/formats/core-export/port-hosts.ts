// The cores that take their operands, and give their result, on ports of the field's width.
import { literal } from "../../circuit/verilog.ts";
import type { Job } from "../../cores/core.ts";
import { buildFor, type Design } from "../../cores/design.ts";
import { ladderShape } from "../../cores/montgomery/hardware.ts";
import { constantsOf } from "../../cores/montgomery/model.ts";
import { controlWords, WORD_BITS } from "../../cores/programmable-ladder/control-word.ts";
import { programOf, programText } from "../../cores/programmable-ladder/listing.ts";
import { STORE_DEPTH } from "../../cores/programmable-ladder/program.ts";
import { bitLength } from "../../math/bits.ts";
import { lawOf } from "../../math/group-law.ts";
import type { PrimeField } from "../../math/prime-field.ts";
import { hex } from "../notation.ts";
import {
  clockAndReset,
  constant,
  constantTimePort,
  type DescribedPort,
  donePort,
  type Host,
  input,
  ladderOperands,
  output,
  startPort,
} from "./host.ts";
import { markdownTable } from "./markdown.ts";

/** The last two name the ports in the diagram, in 8 characters. */
export const portTiming = (
  read: string,
  inputs: string,
  outputs: string,
): string => `1. Hold \`rst_ni\` low for one rising edge.
2. Set the inputs, and raise \`start_i\` for one cycle. The core takes them at that edge, and they may change afterwards.
3. Wait for \`done_o\`. Keep \`start_i\` low meanwhile.
4. Read ${read} until the next start, which needs no reset.

\`\`\`text
clk_i      _/‾\\_/‾\\_/‾\\_ ... _/‾\\_/‾\\_/‾\\_
start_i    ___/‾‾‾\\_____ ... _____________
${inputs}   ---<valid>--- ... -------------
done_o     _____________ ... _____/‾‾‾‾‾‾‾
${outputs}   ------------- ... -----<kP.....
\`\`\``;

/** `fields` are those of a vector, each named after its port. `constants` are ports that keep one value. */
export function withPorts(
  job: Job,
  ports: readonly DescribedPort[],
  fields: readonly string[],
  constants: Readonly<Record<string, bigint>>,
): Omit<Host, "operands"> {
  const { bits } = job.curve.field;
  const nameOf = (port: string): string => port.replace(/(?:^|_)(.)/g, (_, first) => first.toUpperCase());
  const bitsOf = (port: string): number => ports.find(({ name }) => name === `${port}_i`)?.bits ?? bits;
  return {
    ports: [
      ...clockAndReset,
      startPort,
      input("k_i", job.keyBits, "The scalar k"),
      input("x_i", bits, "The x of P"),
      input("y_i", bits, "The y of P"),
      ...ports,
      donePort,
      output("infinity_o", 1, "kP is the point at infinity, so `x_o` and `y_o` mean nothing"),
      output("x_o", bits, "The x of kP, affine"),
      output("y_o", bits, "The y of kP, affine"),
    ],
    timing: portTiming("`infinity_o`, `x_o` and `y_o`. They hold", "k_i, x_i", "x_o, y_o"),
    declarations: Object.entries(constants)
      .map(([port, value]) => constant(nameOf(port), bitsOf(port), value))
      .join("\n"),
    prepare: Object.keys(constants)
      .map((port) => `${port}_i = ${nameOf(port)};`)
      .join("\n"),
    start: [
      ...fields.map((name) => `${name}_i = v.${name};`),
      "start_i = 1;\ntick();\nstart_i = 0;\nbegan = cycles;",
    ].join("\n"),
    read: "infinity = infinity_o;\nx = x_o;\ny = y_o;",
  };
}

function ladderHost(design: Design, job: Job, ports: readonly DescribedPort[], constants = {}): Host {
  const { field, b } = job.curve;
  const all = [input("b_i", field.bits, "The curve's b"), constantTimePort(job), ...ports];
  return {
    ...withPorts(job, all, ["constant_time", "k", "x", "y"], { ...constants, b }),
    operands: ladderOperands(design, job),
  };
}

const heldPort = (name: string, bits: number, what: string, value: bigint): DescribedPort =>
  input(name, bits, `${what}: ${hex(value)}. Unlike the other inputs, it must hold still during a run.`);

/** For a core whose modulus may be built in. */
function modulusHost(
  design: Design,
  job: Job,
  ports: readonly DescribedPort[],
  constants: object,
  modulus: [name: string, what: string, value: bigint],
): Host {
  const [name, what, value] = modulus;
  const { bits, isAnyField } = buildFor(design, job.curve.field, job.k);
  if (isAnyField)
    return ladderHost(design, job, [...ports, heldPort(`${name}_i`, bits, what, value)], {
      [name]: value,
      ...constants,
    });
  return ladderHost(
    design,
    job,
    [...ports, input(`${name}_i`, bits, "Not used, since the modulus is built in")],
    constants,
  );
}

export function parallelHost(design: Design, job: Job): Host {
  const { bits, modulus } = job.curve.field;
  return modulusHost(design, job, [], {}, [
    "tail",
    "The field polynomial without its top term",
    BigInt.asUintN(bits, modulus),
  ]);
}

const portForA = ({ curve }: Job): DescribedPort => input("a_i", curve.field.bits, "The curve's a");

export const primeHost = (design: Design, job: Job): Host =>
  modulusHost(design, job, [portForA(job)], { a: job.curve.a }, ["modulus", "The prime", job.curve.field.modulus]);

export function wordHost(design: Design, job: Job): Host {
  const { field, a } = job.curve;
  const { bits, modulus } = field;
  const shape = ladderShape(field as PrimeField);
  const { r, rSquared, pPrime } = constantsOf(shape);
  const ports = [
    portForA(job),
    heldPort("modulus_i", bits, "The prime", modulus),
    heldPort("p_prime_i", shape.word, `−1/p mod 2^${shape.word}`, pPrime),
    heldPort("r_squared_i", bits, `R² mod p, for R = 2^${bitLength(r) - 1}`, rSquared),
  ];
  return ladderHost(design, job, ports, { modulus, p_prime: pPrime, r_squared: rSquared, a });
}

export function programmableHost(design: Design, job: Job): Host {
  const addressBits = Math.log2(STORE_DEPTH);
  const host = ladderHost(design, job, [
    input("store_write_i", 1, "Writes a word of the control store at this edge. It is ignored during a run."),
    input("store_address_i", addressBits, "That word's address"),
    input("store_word_i", WORD_BITS, "That word: a `word_t` of `ladder_pkg`"),
  ]);
  const program = programOf(job);
  const lines = programText(program).split("\n");
  const words = controlWords(program).map((word) => literal(WORD_BITS, word));
  const rows = words.map((word, i) => [`${i}`, `\`${word}\``, `\`${lines[i]}\``]);
  return {
    ...host,
    timing: `${host.timing}

### The program

The reset clears the control store, so write the program between steps 1 and 2: one word a cycle, with \`store_write_i\` high.
It then serves every run until the next reset. The core goes through it once for each bit of k.

${markdownTable(["Address", "Word", "Does"], rows)}`,
    declarations: `${host.declarations}

// The ladder step, one word a cycle.
localparam int NumWords = ${words.length};
localparam logic [${WORD_BITS - 1}:0] Words[NumWords] = '{
${words.map((word, i) => `  // ${lines[i]}\n  ${word}`).join(",\n")}
};`,
    prepare: `${host.prepare}
store_write_i = 1;
for (int i = 0; i < NumWords; i++) begin
  store_address_i = ${addressBits}'(i);
  store_word_i = Words[i];
  tick();
end
store_write_i = 0;`,
  };
}

export function doubleAddHost(design: Design, job: Job): Host {
  const { field } = job.curve;
  const { bits } = field;
  const isProjective = design.parameters?.Projective === 1;
  const z = "The z of P, which is then (`x_i` / z, `y_i` / z²). It must not be 0. Give 1 for an affine point.";
  const ports = [input("z_i", bits, isProjective ? z : "Not used"), input("negate_i", 1, "1 uses −P in place of P")];
  return {
    ...withPorts(job, ports, ["negate", "k", "x", "y", "z"], {}),
    // The same P goes in by each of the ways that the ports allow.
    operands({ k, point }, index) {
      const negate = index % 3 === 2;
      const { x, y } = negate ? lawOf(job.curve).negated(point) : point;
      const z = isProjective && index % 2 === 1 ? point.x : 1n;
      return {
        negate: { bits: 1, value: BigInt(negate) },
        k: { bits, value: k },
        x: { bits, value: field.multiply(x, z) },
        y: { bits, value: field.multiply(y, field.multiply(z, z)) },
        z: { bits, value: z },
      };
    },
  };
}
