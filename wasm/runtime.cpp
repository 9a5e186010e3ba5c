// Stands in for Verilator's runtime library, which would add 200 KB to every module. Generated
// code calls it only to construct a core. If a core ever needs more, the linker names the function.
#include "runtime.h"

#include <cstdlib>
#include <cstring>

#include "verilated.h"

SignalList signals;

VerilatedSyms::VerilatedSyms(VerilatedContext* context) : _vm_contextp__{context} {}
VerilatedSyms::~VerilatedSyms() {}
void Verilated::stackCheck(QData) {}
const char* Verilated::catName(const char*, const char* name, const char*) { return name; }
void VerilatedContext::timeunit(int) {}
void VlDeleter::deleteAll() {}

// Every name is a literal and no core is destroyed, so a module needs no heap.
// This reaches the generated constructors, which follow it in the same unit.
#define strdup(name) (name)

WDataOutP VL_ZERO_RESET_W(int bits, WDataOutP words) {
  for (int i = 0; i < VL_WORDS_I(bits); ++i) words[i] = 0;
  return words;
}

// All that is wanted of a scope is its name, so its row of the table takes its place.
void VerilatedScope::scopesConstructFromTable(const VlScopeTableEntry* scopes, size_t count, VerilatedSyms* syms) {
  for (const VlScopeTableEntry* scope = scopes; scope != scopes + count; ++scope) {
    std::memcpy(reinterpret_cast<char*>(syms) + scope->ptrOffset, &scope, sizeof scope);
  }
}

void VerilatedScope::varsInsertFromTable(const VlVarTableEntry* vars, size_t count, void* base) {
  const char* scope = reinterpret_cast<const VlScopeTableEntry*>(this)->namep;
  for (const VlVarTableEntry* var = vars; var != vars + count; ++var) {
    if (signals.count == signals.capacity || var->udims > 1) __builtin_trap();
    const auto length = [var](int dim) -> uint32_t { return std::abs(var->dims[2 * dim] - var->dims[2 * dim + 1]) + 1; };
    uint32_t bits = 1;
    for (int dim = var->udims; dim < var->udims + var->pdims; ++dim) bits *= length(dim);
    const uint32_t bytes = bits <= 8 ? 1 : bits <= 16 ? 2 : 4 * VL_WORDS_I(bits);
    void* address = static_cast<char*>(base) + var->byteOffset;
    signals.items[signals.count++] = {scope, var->namep, address, bits, bytes, var->udims ? length(0) : 0};
  }
}

// Parameters come this way, and nothing reads them.
VerilatedVar* VerilatedScope::varInsert(const char*, void*, bool, VerilatedVarType, int, int, int, ...) { return nullptr; }
