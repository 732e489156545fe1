#include "lastmove/solvers/points.hpp"

#include "lastmove/solvers/minimax.hpp"
#include "support/catch.hpp"
#include "support/random_games.hpp"

using namespace lastmove;
using namespace testing;

namespace {

struct Scored : Partisan {
  static int points(State node, Side, Move move) { return static_cast<int>((node * 13 + move * 7) % 9) - 3; }
  static int final_points(State node, Side) { return static_cast<int>(node % 4); }
};

/// The result and the difference in points, by plain recursion.
std::pair<int, int> recurse(const Scored& game, std::size_t node, Side side, bool result_first) {
  const auto ending = game.ending(node);
  std::pair best{ending          ? static_cast<int>(*ending)
                 : game.misere() ? 1
                                 : -1,
                 Scored::final_points(node, side)};
  for (std::size_t move = 0; !ending && move < game.next(node, side).size(); ++move) {
    const auto [result, points] = recurse(game, game.next(node, side)[move], opponent(side), result_first);
    const std::pair option{-result, Scored::points(node, side, move) - points};
    if (move == 0 || (result_first ? option > best : option.second > best.second)) best = option;
  }
  return best;
}

}  // namespace

TEST_CASE("the policies for points agree with plain recursion") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Graph graph = random_graph(seed, 20);
    const auto game = game_on<Scored>(graph);
    Minimax difference(game, ByPointDifference<int>());
    Minimax result_first(game, ByResultThenPoints<int>());
    for (std::size_t node = 0; node < 20; ++node) {
      REQUIRE(difference.value({node, Side::left}) == recurse(game, node, Side::left, false).second);
      const auto value = result_first.value({node, Side::right});
      REQUIRE(std::pair(static_cast<int>(value.result), value.points) ==
              recurse(game, node, Side::right, true));
    }
  }
}

namespace {

/// From 0 the parts 1 and 2 are both played. In each, the moves lead to an end and are worth their name.
template <bool tree>
struct TwoParts {
  using State = int;
  using Move = int;
  static constexpr bool is_tree = tree;
  static bool is_sum(int at) { return at == 0; }
  static int points(int at, int move) { return at == 0 ? 0 : move; }
  static void moves(int at, auto&& play) {
    if (at == 0) play(1, 1), play(2, 2);
    for (const int gain : {10, 30, 20})
      if (at == 1 || at == 2) play(gain * at, gain + at);
  }
};

template <bool tree>
void check_best_moves_in_parts() {
  Minimax solver{TwoParts<tree>{}, BySoloPointsInParts{}};
  CHECK(solver.best_move(2) == 60);
  CHECK(solver.best_move(0) == 1);
  const auto play = solver.best_play(0);
  CHECK(play.value.points == 90);
  CHECK(play.moves == std::vector{1, 30, 2, 60});
}

}  // namespace

TEST_CASE("the best line of a sum plays each part in turn") {
  check_best_moves_in_parts<false>();
  check_best_moves_in_parts<true>();
}
