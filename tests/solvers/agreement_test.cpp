// The solvers answer the same calls alike, whichever tables the hooks give them.
#include "lastmove/core/check_game.hpp"
#include "lastmove/solvers/alpha_beta.hpp"
#include "lastmove/solvers/grundy.hpp"
#include "lastmove/solvers/minimax.hpp"
#include "lastmove/solvers/points.hpp"
#include "lastmove/solvers/retrograde.hpp"
#include "support/catch.hpp"
#include "support/random_games.hpp"

using namespace testing;
using lastmove::Minimax;

namespace {

/// Take 1 or 2 from either of two heaps.
struct TwoHeaps {
  using State = std::pair<int, int>;
  using Move = int;
  static void moves(State heaps, auto&& play) {
    for (const int take : {1, 2}) {
      if (heaps.first >= take) play(take, {heaps.first - take, heaps.second});
      if (heaps.second >= take) play(-take, {heaps.first, heaps.second - take});
    }
  }
};

/// The index numbers the sorted pairs alone.
struct SortedPairs : TwoHeaps {
  static constexpr bool moves_lower_index = true;
  static State canonical(State heaps) {
    return {std::max(heaps.first, heaps.second), std::min(heaps.first, heaps.second)};
  }
  static int index(State heaps) { return heaps.first * (heaps.first + 1) / 2 + heaps.second; }
  static State state_at(std::size_t index) {
    State heaps{0, static_cast<int>(index)};
    while (heaps.second > heaps.first) heaps.second -= ++heaps.first;
    return heaps;
  }
};

/// The index numbers all pairs, and a representative may lie above the position that leads to it.
struct AllPairs : TwoHeaps {
  static constexpr bool moves_lower_index = true;
  static State canonical(State heaps) {
    const auto [low, high] = std::minmax(heaps.first, heaps.second);
    return (low + high) % 2 == 0 ? State{low, high} : State{high, low};
  }
  static int index(State heaps) { return heaps.first * 8 + heaps.second; }
  static State state_at(std::size_t index) { return {index / 8, index % 8}; }
};

struct ScoredRing : Ring {
  static int points(int, int) { return 1; }
};

}  // namespace

TEST_CASE("result and best_play agree on Minimax, AlphaBeta and Retrograde") {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Graph graph = random_graph(seed, 40);
    const auto check = [&](auto solver) {
      for_each_truth<Impartial>(graph, seed, [&](std::size_t node, const Truth& truth) {
        REQUIRE(solver.result(node) == static_cast<Result>(truth.result));
        const auto [value, moves] = solver.best_play(node);
        REQUIRE(value == truth.outcome());
        REQUIRE(moves == truth.line);
      });
    };
    check(Minimax(game_on<Impartial>(graph)));
    check(lastmove::AlphaBeta(game_on<Impartial>(graph)));
    check(lastmove::Retrograde(game_on<Impartial>(graph)));
  }
}

TEST_CASE("a sweep uses the game's symmetry") {
  for (int cell = 0; cell < 64; ++cell) {
    const std::pair heaps(cell / 8, cell % 8);
    const Outcome truth = Minimax{TwoHeaps{}}.outcome(heaps);
    REQUIRE(truth.is_loss() == (heaps.first % 3 == heaps.second % 3));
    REQUIRE(Minimax{SortedPairs{}}.outcome(heaps) == truth);
    REQUIRE(Minimax{AllPairs{}}.outcome(heaps) == truth);
  }
  CHECK(lastmove::check_game(SortedPairs{}, {7, 7}).ok());
  CHECK(lastmove::check_game(AllPairs{}, {7, 7}).ok());
}

TEST_CASE("a cycle points to Retrograde only where that can help") {
  CHECK_THROWS_WITH(Minimax{Ring{}}.outcome(0), says("Retrograde"));
  CHECK_THROWS_WITH(lastmove::AlphaBeta{Ring{}}.outcome(0), says("Retrograde"));
  CHECK_THROWS_WITH(lastmove::Grundy{Ring{}}.value(0), says("cycle") && !says("Retrograde"));
  CHECK_THROWS_WITH(Minimax(ScoredRing{}, lastmove::ByPointDifference{}).value(0),
                    says("cycle") && !says("Retrograde"));
}
