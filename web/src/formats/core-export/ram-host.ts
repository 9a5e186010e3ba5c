// The RAM ladder, whose host reads and writes the RAM through one of its ports.
import type { Job } from "../../cores/core.ts";
import type { Design } from "../../cores/design.ts";
import { words } from "../../cores/ram-ladder/instruction.ts";
import {
  clockAndReset,
  constant,
  constantTimePort,
  donePort,
  type Host,
  input,
  ladderOperands,
  output,
  startPort,
} from "./host.ts";
import { markdownTable } from "./markdown.ts";

const used = [
  ["Px", "x", "Write the x of P"],
  ["Py", "y", "Write the y of P"],
  ["B", "b", "Write the curve's b"],
  ["K", "k", "Write the scalar k"],
  ["X1", "X1", "Read the x of kP"],
  ["X2", "X2", "Read the y of kP"],
] as const;

const TIMING = `Before and after a run, the host has one port of the RAM. An access takes one cycle, with \`access_i\` high.

${markdownTable(
  ["`addr_i`", "Word", "Use"],
  used.map(([name, word, use]) => [`${words.indexOf(word)}`, name, use]),
)}

1. Hold \`rst_ni\` low for one rising edge. The RAM itself has no reset.
2. Write Px, Py, B and K, in any order.
3. With \`access_i\` low, set \`constant_time_i\` and raise \`start_i\` for one cycle.
4. Wait for \`done_o\`. If \`start_i\` is still high then, another run begins.
5. Read \`infinity_o\`. If it is low, read X1 and X2. Each is on \`dout_o\` after the edge that takes its address.

The next run starts at step 2, with no reset.`;

export function ramHost(design: Design, job: Job): Host {
  const { field, b } = job.curve;
  return {
    ports: [
      ...clockAndReset,
      startPort,
      constantTimePort(job),
      input("access_i", 1, "Reads or writes the word at `addr_i`. It is ignored during a run."),
      input("write_i", 1, "1 makes the access a write"),
      input("addr_i", 4, "The word's address"),
      input("din_i", field.bits, "The word to write"),
      output(
        "dout_o",
        field.bits,
        "The word that was accessed, one cycle later. During a run it shows working values, k too.",
      ),
      donePort,
      output("infinity_o", 1, "kP is the point at infinity, so X1 and X2 mean nothing"),
    ],
    timing: TIMING,
    operands: ladderOperands(design, job),
    declarations: `${constant("CurveB", field.bits, b)}

// Addresses in the RAM.
localparam logic [3:0] ${used.map(([name, word]) => `${name} = ${words.indexOf(word)}`).join(", ")};

task automatic access(logic write, logic [3:0] address, logic [M-1:0] word);
  write_i = write;
  addr_i = address;
  din_i = word;
  access_i = 1;
  tick();
  access_i = 0;
endtask`,
    start: `access(1, Px, v.x);
access(1, Py, v.y);
access(1, B, CurveB);
access(1, K, v.k);
began = cycles;
constant_time_i = v.constant_time;
start_i = 1;
tick();
start_i = 0;`,
    read: `infinity = infinity_o;
access(0, X1, '0);
x = dout_o;
access(0, X2, '0);
y = dout_o;`,
  };
}
