// The calls that follow from an outcome for any position and a test of a move, for the solvers that are no
// folds.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "lastmove/core/detail/flat_map.hpp"
#include "lastmove/core/detail/keys.hpp"
#include "lastmove/solvers/option.hpp"

namespace lastmove::detail {

/// `Derived` has `outcome(position)`, and `is_worth(next, outcome)`: whether a move there is at least as
/// good.
template <class Derived, class G>
class OutcomeSolver : public Solver<G> {
 public:
  using Position = PositionOf<G>;
  using Move = typename G::Move;

  /// The earliest of the best, as in Minimax. Nothing when play is over.
  std::optional<Move> best_move(const Position& position) {
    return move_worth(position, self().outcome(position));
  }

  /// The moves of both players under best play. A line that would go on for ever ends where it first returns
  /// to a position.
  std::vector<Move> best_line(Position position) {
    std::vector<Move> line;
    Budget unlimited;
    FlatMap<KeyOf<G>, bool> drawn;
    for (Outcome worth = self().outcome(position);; worth = before(worth)) {
      if (worth.is_draw() &&
          std::exchange(drawn[drawn.intern(key_of(this->game_, position), unlimited)].value, true))
        return line;
      auto best = option_worth(position, worth);
      if (!best) return line;
      line.push_back(std::move(best->move));
      position = std::move(best->next);
    }
  }

  /// Every move in the game's order, each valued as if it were the only one. Empty when play is over.
  std::vector<Option<G, Outcome>> options(const Position& position) {
    std::vector<Option<G, Outcome>> all;
    expand(this->game_, position, [&](const Move& move, Position&& next) {
      const Outcome worth = (-self().outcome(next)).delayed();
      all.push_back({move, std::move(next), worth});
    });
    return all;
  }

 protected:
  using Solver<G>::Solver;

  std::optional<Move> move_worth(const Position& position, Outcome worth) {
    auto best = option_worth(position, worth);
    return best ? std::optional<Move>(std::move(best->move)) : std::nullopt;
  }

 private:
  Derived& self() { return static_cast<Derived&>(*this); }

  /// The outcome after a best move.
  static Outcome before(Outcome worth) {
    const std::int32_t plies = worth.plies().value_or(1) - 1;
    return worth.is_draw() ? worth : worth.is_win() ? Outcome::loss(plies) : Outcome::win(plies);
  }

  std::optional<Option<G, Outcome>> option_worth(const Position& position, Outcome worth) {
    std::optional<Option<G, Outcome>> best;
    const auto result = expand(this->game_, position, [&](const Move& move, Position&& next) {
      if (!best && self().is_worth(next, worth)) best = {move, std::move(next), worth};
    });
    if (!best && !result)
      throw RulesError("no move is worth as much as its position: a hook is wrong. Run lastmove::check_game");
    return best;
  }
};

}  // namespace lastmove::detail
