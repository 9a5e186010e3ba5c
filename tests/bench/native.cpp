// The harness, built natively. Reads "set NAME HEX" and "tick" lines, runs that job again and again, and prints
// the median milliseconds. It fails if the core is not done.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <map>
#include <sstream>
#include <vector>

#include "wasm/harness.cpp"

int main(int, char** argv) {
  const uint32_t cycles = std::stoul(argv[1]);
  const int rounds = std::stoi(argv[2]);

  std::map<std::string, std::pair<uint8_t*, size_t>> signals;
  std::istringstream listing{create()};
  std::string name;
  for (uintptr_t bits, address, bytes; listing >> name >> bits >> address >> bytes;) {
    signals[name] = {reinterpret_cast<uint8_t*>(address), bytes};
  }

  std::stringstream script;
  script << std::cin.rdbuf();
  std::vector<double> times;
  for (int round = 0; round < rounds; ++round) {
    std::istringstream lines{script.str()};
    for (std::string verb, digits; lines >> verb;) {
      if (verb == "tick") {
        run(1, nullptr, nullptr, 0, nullptr);
        continue;
      }
      lines >> name >> digits;
      const auto [address, bytes] = signals.at("TOP.TOP." + name);
      digits.insert(0, 2 * bytes - digits.size(), '0');
      for (size_t i = 0; i < bytes; ++i) address[i] = std::stoi(digits.substr(digits.size() - 2 * i - 2, 2), nullptr, 16);
      evaluate();
    }
    const auto start = std::chrono::steady_clock::now();
    run(cycles, nullptr, nullptr, 0, nullptr);
    times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  if (!*signals.at("TOP.TOP.done_o").first) return 1;
  std::sort(times.begin(), times.end());
  std::cout << times[times.size() / 2] << '\n';
}
