#include <cmath>

#include "lastmove/solvers/lookahead.hpp"
#include "support/catch.hpp"

using namespace lastmove;

namespace {

/// Roll a die; keep its face as your points, or roll again, at most so many times.
struct Reroll {
  using State = std::pair<int, int>;  // rolls left, and the face shown or 0
  using Move = int;                   // a face; or 1 to keep, 0 to roll again

  static bool is_chance(State now) { return now.second == 0; }
  static int weight(State, Move) { return 1; }
  static void moves(State now, auto&& play) {
    for (int face = 1; face <= 6 && is_chance(now) && now.first > 0; ++face)
      play(face, {now.first - 1, face});
    if (!is_chance(now)) play(1, {0, 0});
    if (!is_chance(now) && now.first > 0) play(0, {now.first, 0});
  }
  static int points(State now, Move move) { return is_chance(now) ? 0 : move * now.second; }
  static double evaluate(State) { return 3.5; }
};

struct Loaded : Reroll {
  static int weight(State, Move face) { return face; }
};

struct Small : Reroll {
  static int positions_left(State) { return 1; }
};

}  // namespace

TEST_CASE("expectimax gives the values that are worked out by hand") {
  Expectimax solver{Reroll{}};
  CHECK(solver.value({1, 0}) == 3.5);
  CHECK(solver.value({2, 0}) == 4.25);
  CHECK(std::abs(solver.value({3, 0}) - 14.0 / 3) < 1e-12);
  CHECK(solver.best_move({1, 4}) == 1);
  CHECK(solver.best_move({2, 4}) == 0);
  CHECK_FALSE(solver.best_move({2, 0}));
  CHECK(std::abs(Expectimax{Loaded{}}.value({1, 0}) - 91.0 / 21) < 1e-12);
}

TEST_CASE("sampling sees past a short-sighted evaluation, on any number of threads") {
  CHECK(Lookahead(Reroll{}, {.samples = 0}).best_move({2, 4}) == 1);
  CHECK(Lookahead(Small{}, {.samples = 0}).best_move({2, 4}) == 0);
  for (const unsigned threads : {1U, 3U}) {
    Lookahead solver(Reroll{}, {.samples = 2000, .threads = threads});
    CHECK(solver.best_move({2, 4}) == 0);
    CHECK(solver.best_move({1, 4}) == 1);
    CHECK(solver.progress().positions == 4000);
  }
}

TEST_CASE("sampling obeys a stop request") {
  std::atomic<bool> stop = false;
  Lookahead solver(Reroll{}, {.samples = UINT64_MAX, .threads = 2},
                   {.stop = &stop, .on_progress = [&](const Progress&) { stop = true; }});
  CHECK_THROWS_AS(solver.best_move({2, 4}), LimitError);
}

TEST_CASE("the options of a game against chance are valued one by one") {
  Expectimax solver{Loaded{}};
  const auto choices = solver.options({1, 2});
  REQUIRE(choices.size() == 2);
  CHECK(choices[0].value == 2);
  CHECK(std::abs(choices[1].value - 91.0 / 21) < 1e-12);
  CHECK(solver.options({1, 0}).at(4).value == 5);
}
