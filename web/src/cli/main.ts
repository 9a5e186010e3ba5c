#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { methodIds } from "../circuit/methods.ts";
import { register as registerAdd } from "./add.ts";
import { check } from "./check.ts";
import { cost, deviceOption } from "./cost.ts";
import { defendFlag, withCurveOptions } from "./curve-options.ts";
import { register as registerExport } from "./export.ts";
import { register as registerGrade } from "./grade.ts";
import { list } from "./list.ts";
import { register as registerModmul } from "./modmul.ts";
import { version } from "./package-files.ts";
import { register as registerPoints } from "./points.ts";
import { run } from "./run.ts";
import { search } from "./search.ts";
import { DEFAULT_PORT, serve } from "./serve.ts";
import { guardStandardStreams } from "./standard-streams.ts";
import { register as registerTraces } from "./traces.ts";
import { wholeNumber } from "./whole-number.ts";
import { register as registerX25519 } from "./x25519.ts";

const oneLine = (message: string): string => message.trim().replace(/\s*\n\s*/g, " ");

const program = new Command("ladderscope")
  .description("Runs real elliptic-curve accelerators, in the browser or here.")
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message, write) => write(`${oneLine(message)}\n`) });

const command = (usage: string, description: string, isDefault = false): Command =>
  program.command(usage, { isDefault }).description(description).option("--json", "print JSON");

command("serve", "serve the app on this computer (the default)", true)
  .option("--port <number>", "the port; 0 picks a free one", wholeNumber(0, 65_535), DEFAULT_PORT)
  // As the default command, it is also where a misspelt one arrives.
  .allowExcessArguments()
  .action((options, { args: [stray] }: Command) =>
    stray === undefined ? serve(options) : program.error(`error: unknown command '${stray}'. Try ladderscope --help.`),
  );

command("list", "list the designs and their curves").action(list);

withCurveOptions(command("run", "compute kP on the RTL, and check it against the model"))
  .requiredOption("--design <id>", "the accelerator, such as parallel-ladder")
  .requiredOption("--k <text>", "the scalar: decimal, 0x hex, 0b binary, n-1, and more")
  .option("--point <text>", "the point P: (x, y), a SEC 1 string or a public key (default: G)")
  .addOption(
    new Option("--point-file <file>", "read P from a file, such as a public key in PEM or DER").conflicts("point"),
  )
  .option("--constant-time", "read every bit of k, leading zeros included")
  .option(
    "--flip <reg:bit@cycle>",
    "invert a register bit in the RTL; may be repeated",
    (flip, flips: string[] = []) => [...flips, flip],
  )
  .option("--schedule <file>", "the ladder step, for programmable-ladder")
  .addOption(defendFlag())
  .option("--seed <number>", "decides the random values of those defences (default: 1)")
  .option(
    "--rtl <file>",
    "Verilog whose modules replace the core's of the same names; may be repeated",
    (file, files: string[] = []) => [...files, file],
  )
  .option("--plan <text>", "a workbench multiplier in place of the core's, such as karatsuba/8")
  .option("--vcd <file>", "write the trace as a value change dump")
  .option("--csv <file>", "write the trace as a table")
  .option("--cycles <first-last>", "write only these cycles of the trace")
  .action(run);

command("check <file>", "run a NIST KeyPair, SigGen, PKV, CDH or ACVP file, or a k, x, y list, through the RTL")
  .requiredOption("--design <id>", "the accelerator, such as parallel-ladder")
  .option("--curve <name>", "run only this curve")
  .option("--limit <number>", "run at most this many records for each curve", wholeNumber(1, 1_000_000))
  .action(check);

command("cost", "count a multiplier's gates, estimate its LUTs, and write its Verilog")
  .requiredOption("--bits <number>", "the operands' width, from 2 to 1024")
  .addOption(new Option("--method <name>", `one of ${methodIds.join(", ")}`).conflicts("plan"))
  .addOption(
    new Option("--leaf <number>", "the width at or below which schoolbook takes over (default: 1)")
      .argParser(wholeNumber(1, 100_000))
      .conflicts("plan"),
  )
  .option("--plan <text>", "any plan, such as 'pipeline@3(karatsuba/41)'")
  .option("--padded", "count the gates that a padding zero feeds")
  .option("--poly <text>", "reduce by this polynomial, or by that of a named curve")
  .option("--verilog <file>", "write the multiplier")
  .option("--testbench <file>", "write a self-checking testbench for it")
  .option("--name <name>", "the top module, and the prefix of every other (default: multiplier, and no prefix)")
  .addOption(deviceOption())
  .action(cost);

command("search", "find the best trades of gates for depth, or the quickest multipliers that fit")
  .requiredOption("--bits <number>", "the operands' width, from 2 to 1024")
  .option("--poly <text>", "reduce by this polynomial, or by that of a named curve")
  .option("--max-luts <number>", "a budget of the device's LUTs")
  .option("--mhz <number>", "the clock to meet")
  .addOption(deviceOption())
  .action(search);

registerTraces(command("traces", "write power traces of many random points under one key, for NumPy"));
registerExport(command("export", "write a core with its testbench, Makefile and scripts"));
registerPoints(command("points", "list the points of a small curve, with their orders"));
registerAdd(command("add", "add two points, and show the working"));
registerModmul(command("modmul", "multiply modulo a prime, on an interleaved or a Montgomery multiplier"));
registerX25519(command("x25519", "compute X25519 on the RTL, with the byte strings of RFC 7748"));
registerGrade(command("grade <dir>", "mark a folder of homework, or of schedules against a challenge"));

program.addHelpText("after", "\nExample:\n  ladderscope run --design parallel-ladder --curve B-163 --k 0x2d");

guardStandardStreams();
try {
  await program.parseAsync();
} catch (error) {
  // Commander has printed its own message. Status 1 is kept for a mismatch.
  if (!(error instanceof CommanderError)) console.error(`error: ${oneLine((error as Error).message)}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
