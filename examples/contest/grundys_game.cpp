// CSES Grundy's Game. Input: t, then t heaps. Output: first or second for each.
#include "judge.hpp"
#include "lastmove/solvers/heap_values.hpp"

int main() {
  return judge::run("t, then t heaps", [] {
    // No heap from here to 10^6 is lost, as `heaps values grundy 1000000` shows and the tests check.
    constexpr std::uint64_t always_won = 1223;
    lastmove::HeapRules rules{.unequal_parts = true};
    rules.takes[2] = {0};
    lastmove::HeapValues solver(rules);

    std::string answer;
    for (int tests = judge::number("t", 1, 10'000'000); tests > 0; --tests) {
      const auto heap = judge::number<std::uint64_t>("a heap", 1, 1'000'000);
      answer +=
          heap >= always_won || solver.value(heap).result() == lastmove::Result::win ? "first\n" : "second\n";
    }
    return answer;
  });
}
