// Expectimax: the exact expected points of a one-player game against chance. Costs as much as minimax.
//
// Where the game's `is_chance(state)` holds, chance picks one of the moves, each in proportion to its
// `weight(state, move)`. Points are as in points.hpp.
#pragma once

#include <optional>
#include <utility>

#include "lastmove/solvers/fold.hpp"
#include "lastmove/solvers/points.hpp"

namespace lastmove {
namespace detail {

struct ByExpectation {
  /// While chance's moves are merged, `points` is their weighted sum. Else the weight is nothing.
  struct Value {
    double points = 0;
    std::optional<double> weight = {};
  };

  static Value at_end(const auto& game, const auto& state, Result) {
    return {final_points<double>(game, state)};
  }

  static Value through(const auto& game, const auto& state, const auto& move, const Value& next) {
    const double points = move_points<double>(game, state, move) + next.points;
    if (!game.is_chance(state)) return {points};
    const auto weight = static_cast<double>(game.weight(state, move));
    if (!(weight > 0)) throw RulesError("weight() must be above 0. Do not list a move that cannot happen");
    return {weight * points, weight};
  }

  static void merge(Value& sofar, const Value& option) {
    if (option.weight) {
      sofar = {sofar.points + option.points, *sofar.weight + *option.weight};
    } else if (sofar.points < option.points) {
      sofar = option;
    }
  }

  static Value finish(const Value& merged) { return {merged.points / merged.weight.value_or(1)}; }
};

}  // namespace detail

template <class G>
class Expectimax : private Fold<G, detail::ByExpectation> {
  using Base = Fold<G, detail::ByExpectation>;

 public:
  using Base::game, Base::limits, Base::progress;
  using typename Base::Move;
  using typename Base::Position;

  explicit Expectimax(G rules, Limits initial = {}) : Base(std::move(rules), {}, std::move(initial)) {}

  /// The points still to come, under best play.
  double value(const Position& state) { return Base::value(state).points; }

  /// The earliest of the best. Nothing when play is over, or chance is to move.
  std::optional<Move> best_move(const Position& state) {
    if (game().is_chance(state)) return std::nullopt;
    std::optional<Move> best;
    double most = 0;
    for (auto& option : Base::options(state)) {
      if (best && option.value.points <= most) continue;
      best = std::move(option.move);
      most = option.value.points;
    }
    return best;
  }
};

}  // namespace lastmove
