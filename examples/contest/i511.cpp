// KoMaL I.511, the multiplication game. Input: n. Output: the winner, 1 or 2.
//
// Strategy: say any number whose product with no earlier one is n. The safe numbers are the non-divisors,
// one of each pair of divisors, and the root of a square: n - floor(d(n) / 2) in any order of play, where
// d(n) counts the divisors. The first player wins exactly when that is odd.
//
// To compile the single-file version: g++ -std=c++20 -O2 i511.cpp -o i511
#include "judge.hpp"
#include "lastmove/games/multiplication.hpp"
#include "lastmove/solvers/parity.hpp"

int main() {
  return judge::run("one number, n", [] {
    const auto n = judge::number<std::uint64_t>("n", 1, UINT64_MAX);
    if (char extra = 0; std::cin >> extra) throw std::invalid_argument("something follows n");
    return std::to_string(lastmove::Parity{lastmove::Multiplication(n)}.winner()) + '\n';
  });
}
