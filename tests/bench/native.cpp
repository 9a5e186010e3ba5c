// Times the harness, built natively. Reads "set NAME HEX" and "tick" lines, runs that job again and again, and prints
// the median milliseconds. It fails if the core is not done.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <map>
#include <sstream>
#include <vector>

int main(int, char** argv) {
  const uint32_t cycles = std::stoul(argv[1]);
  const int rounds = std::stoi(argv[2]);

  std::map<std::string, Signal> ports;
  for (uint32_t i = 0, count = create(); i < count; ++i) {
    if (std::string{signals.items[i].scope} == "TOP") ports[signals.items[i].name] = signals.items[i];
  }
  const auto bytesOf = [&](const std::string& name) { return static_cast<uint8_t*>(ports.at(name).address); };

  std::stringstream script;
  script << std::cin.rdbuf();
  std::vector<double> times;
  for (int round = 0; round < rounds; ++round) {
    std::istringstream lines{script.str()};
    for (std::string verb, name, digits; lines >> verb;) {
      if (verb == "tick") {
        run(1, nullptr, nullptr, 0, nullptr);
        continue;
      }
      lines >> name >> digits;
      const size_t size = ports.at(name).bytes;
      digits.insert(0, 2 * size - digits.size(), '0');
      for (size_t i = 0; i < size; ++i) bytesOf(name)[i] = std::stoi(digits.substr(2 * (size - i - 1), 2), nullptr, 16);
      evaluate();
    }
    const auto start = std::chrono::steady_clock::now();
    run(cycles, nullptr, nullptr, 0, nullptr);
    times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  if (!*bytesOf("done_o")) return 1;
  std::sort(times.begin(), times.end());
  std::cout << times[times.size() / 2] << '\n';
}
