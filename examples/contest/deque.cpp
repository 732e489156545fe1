// AtCoder Educational DP Contest, L: Deque. Input: n, then n numbers. Players take one from either end in
// turn. Output: the first player's total less the second's.
#include "judge.hpp"
#include "lastmove/solvers/minimax.hpp"
#include "lastmove/solvers/points.hpp"

struct Deque {
  using State = std::pair<std::size_t, std::size_t>;  // how many are left, and the place of the first
  using Move = std::size_t;                           // the place of the number taken
  static constexpr bool moves_lower_index = true;
  static constexpr std::size_t places = 4096;
  std::vector<std::int64_t> numbers;

  void moves(State state, auto&& play) const {
    const auto [count, first] = state;
    if (count == 0 || first + count > numbers.size()) return;
    play(first, {count - 1, first + 1});
    play(first + count - 1, {count - 1, first});
  }
  std::int64_t points(State, Move place) const { return numbers[place]; }
  static std::size_t index(State state) { return state.first * places + state.second; }
  static State state_at(std::size_t index) { return {index / places, index % places}; }
};

int main() {
  return judge::run("n, then n numbers", [] {
    Deque game{std::vector<std::int64_t>(judge::number<std::size_t>("n", 1, Deque::places - 1))};
    for (auto& each : game.numbers)
      each = judge::number<std::int64_t>("a number", -1'000'000'000'000, 1'000'000'000'000);
    lastmove::Minimax solver(game, lastmove::ByPointDifference());
    return std::to_string(solver.value({game.numbers.size(), 0})) + '\n';
  });
}
