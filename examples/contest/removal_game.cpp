// CSES Removal Game. Input: n, then n numbers. Players take one from either end in turn. Output: the first
// player's total.
#include "judge.hpp"
#include "lastmove/solvers/intervals.hpp"

int main() {
  return judge::run("n, then n numbers", [] {
    std::vector<std::int64_t> a(judge::number("n", 1U, 100'000U));
    std::int64_t sum = 0;
    for (auto& x : a) sum += x = judge::number("a number", -1'000'000'000, 1'000'000'000);
    sum += lastmove::interval_margin(a.size(), [&](auto l, auto r, auto play) {
      play(l + 1, r, a[l]);
      play(l, r - 1, a[r - 1]);
    });
    return std::to_string(sum / 2) + '\n';
  });
}
