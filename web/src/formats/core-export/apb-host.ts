// The iterative ladder, whose host has only a 32-bit APB port.
import type { Job } from "../../cores/core.ts";
import type { Design } from "../../cores/design.ts";
import { plural } from "../notation.ts";
import { clockAndReset, constant, donePort, type Host, input, ladderOperands, output } from "./host.ts";
import { markdownTable } from "./markdown.ts";

/** Each is a command_t of iterative_ladder_pkg. */
const commands = [
  ["StoreX", "0c", "Copies K to the x of P"],
  ["StoreY", "0d", "Copies K to the y of P"],
  ["StoreB", "0e", "Copies K to the curve's b"],
  ["Run", "18", "Computes kP for the k in K, from its leading one, which the time gives away"],
  ["RunConstantTime", "20", "The same, over all its bits"],
  ["FetchX", "10", "Copies the x of kP to K"],
  ["FetchY", "12", "Copies the y of kP to K"],
] as const;

const timing = (
  words: number,
): string => `The port is AMBA APB, with no wait states. A transfer takes two cycles: one with \`psel_i\` high, and one with
\`penable_i\` high too, in which \`prdata_o\` and \`pslverr_o\` are valid. Every value passes through the register K.

${markdownTable(
  ["Address", "Access", "Holds"],
  [
    ["0x00", "Write", "A command, which the core carries out in the next cycle"],
    ["0x04", "Read", "The status. Bit 0: running. Bit 1: done. Bit 2: kP is the point at infinity."],
    ["0x80 + 4i", "Both", `Word i of K, lowest first. K has ${plural(words, "word")}.`],
  ],
)}

${markdownTable(
  ["Command", "Name", "Does"],
  commands.map(([name, code, about]) => [`0x${code}`, name, about]),
)}

1. Hold \`rst_ni\` low for one rising edge.
2. Write the x of P to K, and then the command StoreX. Do the same for y and b.
3. Write k to K, and then Run or RunConstantTime.
4. Wait for \`done_o\`, or read the status until its bit 1 is set.
5. Unless bit 2 of the status is set, write FetchX and read K, and then write FetchY and read K.

The next run starts at step 2, with no reset. \`done_o\` then falls one cycle after the transfer of Run has ended.
Any other access raises \`pslverr_o\`, changes nothing and reads as 0. During a run, so does all but a read of the status.`;

export function apbHost(design: Design, job: Job): Host {
  const { field, b } = job.curve;
  return {
    ports: [
      ...clockAndReset,
      input("psel_i", 1, "APB: selects this core"),
      input("penable_i", 1, "APB: the second cycle of a transfer"),
      input("pwrite_i", 1, "APB: 1 writes, and 0 reads"),
      input("paddr_i", 8, "APB: the address, in bytes"),
      input("pwdata_i", 32, "APB: the word to write"),
      output("prdata_o", 32, "APB: the word that is read"),
      output("pready_o", 1, "APB: always high"),
      output("pslverr_o", 1, "APB: the access is refused"),
      donePort,
    ],
    timing: timing(Math.ceil(field.bits / 32)),
    operands: ladderOperands(design, job),
    declarations: `${constant("CurveB", field.bits, b)}

localparam int Words = (M + 31) / 32;
localparam logic [7:0] CommandAddress = 8'h00, StatusAddress = 8'h04, WordsAddress = 8'h80;
${commands.map(([name, code]) => `localparam logic [31:0] ${name} = 32'h${code};`).join("\n")}

logic [31:0] reply;  // what the last transfer read

task automatic transfer(logic write, logic [7:0] address, logic [31:0] word);
  pwrite_i = write;
  paddr_i = address;
  pwdata_i = word;
  psel_i = 1;
  tick();
  penable_i = 1;
  #1;
  while (pready_o !== 1) tick();
  if (pslverr_o !== 0) $fatal(1, "FAIL: the core refused an access to address %h", address);
  reply = prdata_o;
  tick();
  psel_i = 0;
  penable_i = 0;
endtask

// Writes a value to register K, and then a command that uses it.
task automatic send(logic [M-1:0] value, logic [31:0] command);
  for (int i = 0; i < Words; i++) transfer(1, WordsAddress + 8'(4 * i), 32'(value >> 32 * i));
  transfer(1, CommandAddress, command);
endtask

// Writes a command that fills register K, and then reads that.
task automatic receive(input logic [31:0] command, output logic [M-1:0] value);
  transfer(1, CommandAddress, command);
  value = '0;
  for (int i = 0; i < Words; i++) begin
    transfer(0, WordsAddress + 8'(4 * i), '0);
    value |= M'(reply) << 32 * i;
  end
endtask`,
    start: `send(v.x, StoreX);
send(v.y, StoreY);
send(CurveB, StoreB);
send(v.k, v.constant_time ? RunConstantTime : Run);
tick();  // the core carries out the command
began = cycles;`,
    read: `transfer(0, StatusAddress, '0);
if (reply[1:0] !== 2'b10) $fatal(1, "FAIL: done_o is high, but the status is %h", reply);
infinity = reply[2];
receive(FetchX, x);
receive(FetchY, y);`,
  };
}
