#include "lastmove/games/connect_four.hpp"

#include "lastmove/core/check_game.hpp"
#include "lastmove/solvers/alpha_beta.hpp"
#include "lastmove/solvers/census.hpp"
#include "lastmove/solvers/minimax.hpp"
#include "support/catch.hpp"

using namespace lastmove;

namespace {

/// The rules alone, on strings: a column holds its stones from the bottom.
struct NaiveConnectFour {
  using State = std::vector<std::string>;
  using Move = int;
  int width;
  int height;

  static char at(const State& board, int column, int row) {
    if (column < 0 || column >= std::ssize(board)) return 0;
    const std::string& stones = board[static_cast<std::size_t>(column)];
    return row < 0 || row >= std::ssize(stones) ? '\0' : stones[static_cast<std::size_t>(row)];
  }
  static State drop(State board, Move column) {
    std::size_t stones = 0;
    for (const std::string& each : board) stones += each.size();
    board[static_cast<std::size_t>(column)] += "xo"[stones % 2];
    return board;
  }
  void moves(const State& board, auto&& play) const {
    for (Move column = 0; column < width; ++column)
      if (at(board, column, height - 1) == 0) play(column, drop(board, column));
  }
  std::optional<Result> ending(const State& board) const {
    bool full = true;
    for (int cell = 0; cell < width * height; ++cell) {
      const char stone = at(board, cell % width, cell / width);
      full = full && stone != 0;
      for (const auto& [right, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        int run = 0;
        while (stone != 0 && at(board, cell % width + run * right, cell / width + run * up) == stone) ++run;
        if (run >= 4) return Result::loss;
      }
    }
    return full ? std::optional(Result::draw) : std::nullopt;
  }
};

}  // namespace

TEST_CASE("with all its hints, Connect Four agrees with the naive rules near the end of random games") {
  Random random(1);
  for (const auto& [width, height] :
       {std::pair{4, 4}, {5, 4}, {5, 5}, {6, 5}, {7, 6}, {7, 7}, {8, 7}, {9, 6}, {4, 15}}) {
    const NaiveConnectFour naive{width, height};
    AlphaBeta solver(ConnectFour(width, height));
    CHECK(check_game(solver.game(), ConnectFour::start(), {.plays = 30}).ok());
    for (int round = 0; round < 25; ++round) {
      NaiveConnectFour::State board(static_cast<std::size_t>(width));
      std::string moves;
      for (int tries = 0; tries < 300 && std::ssize(moves) < width * height - 9 - round % 2; ++tries) {
        const int column = random.below(width);
        if (NaiveConnectFour::at(board, column, height - 1) != 0 ||
            naive.ending(NaiveConnectFour::drop(board, column)))
          continue;
        board = NaiveConnectFour::drop(board, column);
        moves += static_cast<char>('1' + column);
      }
      if (std::ssize(moves) < width * height - 10) continue;
      CAPTURE(width, height, moves);
      REQUIRE(solver.outcome(solver.game().after(moves)) == Minimax(naive).outcome(board));
    }
  }
}

TEST_CASE("the hints change no outcome and no best move") {
  Random random(2);
  for (const auto& [width, height] : {std::pair{4, 4}, {5, 3}, {4, 5}}) {
    const ConnectFour game(width, height);
    Minimax everything(game);
    AlphaBeta search(game, {.table_bytes = 1 << 12});
    for (int round = 0; round < 60; ++round) {
      for (auto state = ConnectFour::start(); !game.ending(state);) {
        REQUIRE(search.outcome(state) == everything.outcome(state));
        REQUIRE(search.best_move(state) == everything.best_move(state));
        const auto options = everything.options(state);
        state = options[random.below(options.size())].next;
      }
    }
  }
}

TEST_CASE("a census counts both mirror images, as the naive rules do") {
  CHECK(census(ConnectFour(4, 3), ConnectFour::start()) == census(NaiveConnectFour{4, 3}, {"", "", "", ""}));
}
