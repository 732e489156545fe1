// AtCoder Educational DP Contest, L: Deque. Input: n, then n numbers. Players take one from either end in
// turn. Output: the first player's total less the second's.
#include "judge.hpp"
#include "lastmove/solvers/intervals.hpp"

int main() {
  return judge::run("n, then n numbers", [] {
    std::vector<std::int64_t> a(judge::number<std::size_t>("n", 1, 100'000));
    for (auto& x : a) x = judge::number<std::int64_t>("a number", -1'000'000'000'000, 1'000'000'000'000);
    const auto margin = lastmove::interval_margin(a.size(), [&](auto l, auto r, auto play) {
      play(l + 1, r, a[l]);
      play(l, r - 1, a[r - 1]);
    });
    return std::to_string(margin) + '\n';
  });
}
