// The bridge between any Verilated core and JavaScript. It knows no design: a core needs only
// a clock named clk_i and a probes.vlt file that makes its signals visible.
#include <emscripten.h>
#include <pthread.h>
#include <sched.h>

#include <cstdint>
#include <cstring>
#include <string>

#include "Vcore.h"
#include "verilated.h"
#include "verilated_syms.h"

// Verilator's pass over all combinational logic. It has no public entry point.
bool Vcore___024root___eval_stl(Vcore___024root* root, CData firstIteration);

// Verilator's runtime refers to these, and a single thread needs none of them.
double sc_time_stamp() { return 0; }
extern "C" int pthread_getaffinity_np(pthread_t, size_t, cpu_set_t*) { return 0; }
extern "C" int pthread_setaffinity_np(pthread_t, size_t, const cpu_set_t*) { return 0; }
extern "C" int sched_getcpu() { return 0; }

namespace {

struct Watch {
  const void* address;
  uint32_t bytes;
};

Vcore* core;
std::string table;

// Holds the watch list and the recorded rows. It is no part of the design's state, so
// checkpoints leave it out.
alignas(4096) uint32_t scratch[128 * 1024];

void describe(const std::string& name, const VerilatedVar& var) {
  const size_t elements = var.totalSize() / var.entSize();
  for (size_t i = 0; i < elements; ++i) {
    const uintptr_t address = reinterpret_cast<uintptr_t>(var.datap()) + i * var.entSize();
    table += var.udims() == 0 ? name : name + '[' + std::to_string(i) + ']';
    table += ' ' + std::to_string(var.entBits()) + ' ' + std::to_string(address) + ' ' +
             std::to_string(var.entSize()) + '\n';
  }
}

}  // namespace

extern "C" {

// Builds the core and returns its signals, one a line: name, bits, address and bytes.
EMSCRIPTEN_KEEPALIVE const char* create() {
  auto* context = new VerilatedContext;
  context->threads(1);
  core = new Vcore{context};
  for (const auto& [scopeName, scope] : *context->scopeNameMap()) {
    if (!scope->varsp()) continue;
    for (const auto& [name, var] : *scope->varsp()) describe(std::string{scopeName} + '.' + name, var);
  }
  core->eval();
  return table.c_str();
}

EMSCRIPTEN_KEEPALIVE uint32_t* scratch_address() { return scratch; }
EMSCRIPTEN_KEEPALIVE uint32_t scratch_bytes() { return sizeof scratch; }

// Call after writing an input port.
EMSCRIPTEN_KEEPALIVE void evaluate() { core->eval(); }

// Call after writing a register. This injects faults with no trace of it in the RTL.
EMSCRIPTEN_KEEPALIVE void settle() {
  for (bool first = true; Vcore___024root___eval_stl(core->rootp, first); first = false) {
  }
}

// Copies the watched signals into one row, each padded to whole 32-bit words.
EMSCRIPTEN_KEEPALIVE uint32_t* sample(const Watch* watches, uint32_t count, uint32_t* row) {
  for (const Watch* watch = watches; watch != watches + count; ++watch) {
    if (watch->bytes == 1) {
      *row++ = *static_cast<const uint8_t*>(watch->address);
    } else if (watch->bytes == 2) {
      *row++ = *static_cast<const uint16_t*>(watch->address);
    } else {
      std::memcpy(row, watch->address, watch->bytes);
      row += watch->bytes / 4;
    }
  }
  return row;
}

// Runs up to `cycles` clock cycles, with a row after each edge, and returns how many ran.
// It stops early once the one-bit signal at `stop`, if there is one, is high.
EMSCRIPTEN_KEEPALIVE uint32_t run(uint32_t cycles, const uint8_t* stop, const Watch* watches,
                                  uint32_t count, uint32_t* rows) {
  uint32_t ran = 0;
  for (; ran < cycles && !(stop && *stop); ++ran) {
    core->clk_i = 1;
    core->eval();
    core->clk_i = 0;
    core->eval();
    rows = sample(watches, count, rows);
  }
  return ran;
}
}
