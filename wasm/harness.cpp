// The bridge between any Verilated core and JavaScript. It knows no design: a core needs only
// a probes.vlt file that makes its signals visible, and flip-flops on the rising edge of clk_i.
//
// It calls the generated code directly, without Verilator's model class and scheduler. Those are
// internals of the pinned version, so tests/tools/native.test.ts compares with an ordinary build.
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <new>

#include "Vcore__Syms.h"
#include "runtime.h"

#define EXPORT(name) extern "C" __attribute__((export_name(#name)))

using Root = Vcore___024root;
void Vcore___024root___eval_static(Root* root);
void Vcore___024root___eval_initial(Root* root);
bool Vcore___024root___eval_stl(Root* root, CData isFirst);  // all combinational logic
bool Vcore___024root___eval_ico(Root* root, CData isFirst);  // that which input ports feed
bool Vcore___024root___eval_act(Root* root);                 // looks for a clock edge
bool Vcore___024root___eval_nba(Root* root);                 // the flip-flops, and what they feed

struct Watch {
  const void* address;
  uint32_t bytes;
};

namespace {

constexpr int kMaxPasses = 100;

// Between calls, this is the whole state of the design.
alignas(Vcore__Syms) char state[sizeof(Vcore__Syms)];

// Holds the list of signals at first, and later the watch list and the recorded rows.
alignas(8) uint32_t scratch[64 * 1024];

Root* root() { return &reinterpret_cast<Vcore__Syms*>(state)->TOP; }

void converge(bool pass(Root*, CData)) {
  for (int passes = 0; pass(root(), passes == 0); ++passes) {
    if (passes == kMaxPasses) __builtin_trap();  // a combinational loop
  }
}

// No input has changed since `evaluate`, so only the clock needs looking at.
void tick() {
  root()->clk_i = 1;
  Vcore___024root___eval_act(root());
  Vcore___024root___eval_nba(root());
  root()->clk_i = 0;
  Vcore___024root___eval_act(root());
}

}  // namespace

EXPORT(state_address) char* state_address() { return state; }
EXPORT(state_bytes) uint32_t state_bytes() { return sizeof state; }
EXPORT(scratch_address) uint32_t* scratch_address() { return scratch; }
EXPORT(scratch_bytes) uint32_t scratch_bytes() { return sizeof scratch; }

// Call after writing an input port.
EXPORT(evaluate) void evaluate() { converge(Vcore___024root___eval_ico); }

// Call after writing a register. This injects faults with no trace of it in the RTL.
EXPORT(settle) void settle() { converge(Vcore___024root___eval_stl); }

// Builds the core, lists its signals in the scratch memory, and returns how many there are.
EXPORT(create) uint32_t create() {
  signals = {reinterpret_cast<Signal*>(scratch), 0, sizeof scratch / sizeof(Signal)};
  // The constructor notes the time precision in a context, and an address in a model. Nothing reads either.
  alignas(VerilatedContext) static char unused[std::max(sizeof(VerilatedContext), sizeof(Vcore))];
  new (state) Vcore__Syms{reinterpret_cast<VerilatedContext*>(unused), "", reinterpret_cast<Vcore*>(unused)};
  Vcore___024root___eval_static(root());
  Vcore___024root___eval_initial(root());
  settle();
  evaluate();
  return signals.count;
}

// Copies the watched signals into one row, each padded to whole 32-bit words.
EXPORT(sample) uint32_t* sample(const Watch* watches, uint32_t count, uint32_t* row) {
  for (const Watch* watch = watches; watch != watches + count; ++watch) {
    const auto* from = static_cast<const char*>(watch->address);
    if (watch->bytes == 1) {
      *row++ = *reinterpret_cast<const uint8_t*>(from);
    } else if (watch->bytes == 2) {
      *row++ = *reinterpret_cast<const uint16_t*>(from);
    } else {
      // A memcpy of unknown length would leave WebAssembly, which costs more than a value's few words.
      const char* end = from + watch->bytes;
      for (; end - from >= 16; from += 16, row += 4) std::memcpy(row, from, 16);
      for (; from != end; from += 4, ++row) std::memcpy(row, from, 4);
    }
  }
  return row;
}

// Runs up to `cycles` clock cycles, with a row after each edge, and returns how many ran.
// It stops early once the one-bit signal at `stop`, if there is one, is high.
EXPORT(run) uint32_t run(uint32_t cycles, const uint8_t* stop, const Watch* watches, uint32_t count, uint32_t* rows) {
  uint32_t ran = 0;
  for (; ran < cycles && !(stop && *stop); ++ran) {
    tick();
    rows = sample(watches, count, rows);
  }
  return ran;
}
