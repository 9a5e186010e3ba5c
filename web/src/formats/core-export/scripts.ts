// An export's files for other tools: make, FuseSoC and Vivado.
import { SYNTH_COMMAND, WITHOUT_PROOF } from "../../circuit/yosys.ts";
import { type Bundle, OWN_FOLDER } from "./bundle.ts";
import { TESTBENCH } from "./verilog.ts";

export const FILE_LIST = "sources.f";
export const TESTBENCH_FILE = `tb/${TESTBENCH}.sv`;

/** Verilator 5.020 and older take a temporary of their own for a side effect of the squarer's function: IMPURE. */
const COMMON = ["--timescale", "1ns/1ps", "--unroll-count", "1024", "-Wno-IMPURE"];
/** A warning about the user's Verilog must not stop its test. `make lint` is for those. */
const SIMULATION = [...COMMON, "-Wno-fatal", "-Wno-lint"];
const LINT = [...COMMON, "-Wall", "-Wno-DECLFILENAME"];

/** The files to compile, in order, and those that they may include. */
export interface Paths {
  readonly compiled: readonly string[];
  readonly headers: readonly string[];
}

export const fileList = ({ compiled, headers }: Paths): string =>
  `${[...(headers.length > 0 ? [`+incdir+${OWN_FOLDER}`] : []), ...compiled].join("\n")}\n`;

/** A C++ compiler may take an hour to optimise a wide multiplier that is written bit by bit. Binary runs are short anyway. */
const optimisationFor = ({ job, plan, edited }: Bundle): string =>
  job.curve.field.kind === "binary" && (plan || edited.length > 0) ? "-O0" : "-Os";

export const makefile = (bundle: Bundle): string => `# ${bundle.title}
#
#   make test    runs the testbench in Verilator 5. TIMEOUT=N allows a vector N cycles.
#   make lint    gives Verilator's warnings
#   make synth   counts Xilinx 7-series cells, with a Yosys that has read_slang
#   make clean

VERILATOR ?= verilator
YOSYS     ?= yosys
TOP       := ${bundle.top}
OPTIMISE  ?= ${optimisationFor(bundle)}
SYNTH     ?= ${SYNTH_COMMAND.replace(/ -top .*/, "")}

# Verilator calls the compiler that it was built with. Where that is missing, make's own stands in.
ITS_CXX  = $(shell sed -n 's/^CXX *= *//p' "$$($(VERILATOR) --getenv VERILATOR_ROOT)/include/verilated.mk")
COMPILER = $(if $(shell command -v $(firstword $(ITS_CXX) none)),,CXX=$(CXX) LINK=$(CXX) AR=$(AR))

# Before 5.020, Verilator cannot compile the cores' assertions.
ASSERT = $(if $(filter 5.00% 5.01%,$(word 2,$(shell $(VERILATOR) --version))),,--assert)

.PHONY: test lint synth clean

# It is compiled in a temporary folder, since Verilator cannot build under a path that has a space.
test:
\t@$(VERILATOR) --version
\t@mkdir -p build
\t@rm -f build/${TESTBENCH} build/test.log
\twork=$$(mktemp -d) && trap 'rm -rf "$$work"' EXIT && trap 'exit 130' INT TERM && \\
\t$(VERILATOR) --binary -j 0 $(ASSERT) ${SIMULATION.join(" ")} \\
\t  --Mdir "$$work/obj" -MAKEFLAGS "OPT_FAST=$(OPTIMISE) OPT_GLOBAL=-O0 $(COMPILER)" \\
\t  --top-module ${TESTBENCH} -f ${FILE_LIST} ${TESTBENCH_FILE} > build/compile.log && \\
\tcp "$$work/obj/V${TESTBENCH}" build/${TESTBENCH}
\tbuild/${TESTBENCH} $(if $(TIMEOUT),+timeout=$(TIMEOUT)) 2>&1 | tee build/test.log
\t@grep -q '^PASS: [0-9]* vectors' build/test.log

lint:
\t$(VERILATOR) --lint-only ${LINT.join(" ")} --top-module $(TOP) -f ${FILE_LIST}

# ABC's proof of its own mapping is slow, and changes no result.
synth:
\t@mkdir -p build
\t$(YOSYS) -q -l build/synth.log -p "${WITHOUT_PROOF}; \\
\t  read_slang -j 1 --single-unit --timescale 1ns/1ps --unroll-limit 1000000 --top $(TOP) -f ${FILE_LIST}; \\
\t  $(SYNTH) -top $(TOP); tee -o build/cells.txt stat; write_verilog -noattr build/netlist.v"
\t@cat build/cells.txt

clean:
\trm -rf build
`;

export const fuseSocName = ({ name }: Bundle): string => `ladderscope:cores:${name.toLowerCase().replaceAll("-", "_")}`;

export const fuseSocCore = (bundle: Bundle, { compiled, headers }: Paths): string => `CAPI=2:
name: ${fuseSocName(bundle)}:1.0.0
description: ${JSON.stringify(bundle.title)}

filesets:
  rtl:
    file_type: systemVerilogSource
    files:
${[...headers.map((path) => `${path}: { is_include_file: true }`), ...compiled].map((item) => `      - ${item}`).join("\n")}
  tb:
    file_type: systemVerilogSource
    files:
      - ${TESTBENCH_FILE}

targets:
  default:
    filesets: [rtl]
    toplevel: ${bundle.top}
  lint:
    filesets: [rtl]
    toplevel: ${bundle.top}
    flow: lint
    flow_options:
      tool: verilator
      verilator_options: ${JSON.stringify(LINT)}
  sim:
    filesets: [rtl, tb]
    toplevel: ${TESTBENCH}
    flow: sim
    flow_options:
      tool: verilator
      mode: binary
      verilator_options: ${JSON.stringify(["--assert", ...SIMULATION])}
`;

export const vivadoScript = ({ title, top }: Bundle, { compiled, headers }: Paths): string => `# ${title}
#
# NOT RUN BY US: we have no Vivado, so this script is untested, and so is the RTL under Vivado.
#
#   vivado -mode batch -source vivado.tcl -tclargs PART PERIOD_NS
#
# It places and routes the core out of context, since its ports may outnumber a device's pins.

set part   [expr {$argc > 0 ? [lindex $argv 0] : "xc7a200tfbg676-2"}]
set period [expr {$argc > 1 ? [lindex $argv 1] : 10}]

cd [file dirname [file normalize [info script]]]
file mkdir build

set constraints [open build/clock.xdc w]
puts $constraints "create_clock -name clk -period $period \\[get_ports clk_i\\]"
close $constraints

${compiled.map((path) => `read_verilog -sv ${path}`).join("\n")}
read_xdc -mode out_of_context build/clock.xdc

synth_design -mode out_of_context -top ${top} -part $part -verilog_define SYNTHESIS${headers.length > 0 ? ` -include_dirs ${OWN_FOLDER}` : ""}
opt_design
place_design
route_design

report_utilization -file build/vivado-utilization.txt
report_timing_summary -file build/vivado-timing.txt
write_checkpoint -force build/${top}.dcp
`;
