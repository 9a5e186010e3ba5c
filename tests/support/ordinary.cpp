// Drives an ordinary Verilated model, through its public interface alone.
//
// Reads "watch PATH", "set PATH HEX", "flip PATH BIT" and "tick" lines. After each but the first
// kind, it prints "=" and the watched values. A failed assertion is printed, and the run goes on.
#include <cstdio>
#include <iostream>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "Vcore.h"
#include "verilated_syms.h"

struct Value {
  uint8_t* bytes;
  size_t size;
};

double sc_time_stamp() { return 0; }

// By their paths below the top module. TOP has the ports that can be driven.
std::map<std::string, Value> valuesOf(VerilatedContext& context) {
  std::map<std::string, Value> values;
  for (const auto& [scopeName, scope] : *context.scopeNameMap()) {
    if (!scope->varsp()) continue;
    const std::string full = std::string{scopeName} + '.';
    const std::string below = full.substr(full.find('.', full.find('.') + 1) + 1);
    for (const auto& [name, var] : *scope->varsp()) {
      for (size_t i = 0; i < var.totalSize() / var.entSize(); ++i) {
        const std::string path = below + name + (var.udims() ? '[' + std::to_string(i) + ']' : "");
        if (full != "TOP.TOP." && values.count(path)) continue;
        values[path] = {static_cast<uint8_t*>(var.datap()) + i * var.entSize(), var.entSize()};
      }
    }
  }
  return values;
}

int main() {
  VerilatedContext context;
  context.threads(1);
  context.errorLimit(std::numeric_limits<int>::max());
  Vcore core{&context};
  core.eval();
  const auto values = valuesOf(context);

  std::vector<Value> watched;
  for (std::string verb, path, argument; std::cin >> verb;) {
    if (verb == "watch") {
      std::cin >> path;
      watched.push_back(values.at(path));
      continue;
    }
    if (verb == "tick") {
      core.clk_i = 1;
      core.eval();
      core.clk_i = 0;
    } else {
      std::cin >> path >> argument;
      const auto [bytes, size] = values.at(path);
      if (verb == "flip") {
        bytes[std::stoi(argument) / 8] ^= 1 << std::stoi(argument) % 8;
      } else {
        argument.insert(0, 2 * size - argument.size(), '0');
        for (size_t i = 0; i < size; ++i) bytes[i] = std::stoi(argument.substr(2 * (size - i - 1), 2), nullptr, 16);
      }
    }
    core.eval();
    std::printf("=");
    for (const auto [bytes, size] : watched) {
      std::printf(" ");
      for (size_t i = size; i-- > 0;) std::printf("%02x", bytes[i]);
    }
    std::printf("\n");
  }
}
