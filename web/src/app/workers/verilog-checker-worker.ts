import { expose } from "comlink";
import { runBench } from "../../analysis/verilog/run-bench.ts";

const api = { runBench };

export type VerilogChecker = typeof api;
expose(api);
