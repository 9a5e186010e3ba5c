// Run by a Node that can load the bundled Yosys: takes a job on standard input, and prints its output.
import { json } from "node:stream/consumers";
import { bundledYosys } from "../../web/src/cli/bundled-yosys.ts";

const yosys = await bundledYosys(600);
console.log(JSON.stringify(await yosys(await json(process.stdin))));
