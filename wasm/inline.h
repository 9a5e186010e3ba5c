// Verilator's operations on wide values are loops over words. Inlined, their lengths are constants.
#pragma clang attribute push(__attribute__((always_inline)), apply_to = function)
#include "verilated.h"
#pragma clang attribute pop
