// What runtime.cpp learns of a core while its constructor runs.
#pragma once

#include <cstdint>

// In WebAssembly this is six 32-bit words, which web/src/sim/verilated.ts reads.
struct Signal {
  const char* scope;
  const char* name;
  void* address;
  uint32_t bits;
  uint32_t bytes;     // of one element
  uint32_t elements;  // 0 unless it is an unpacked array
};

struct SignalList {
  Signal* items;
  uint32_t count;
  uint32_t capacity;
};

extern SignalList signals;
