// The class behind solvers/minimax.hpp, apart from its engines.
#pragma once

#include <algorithm>
#include <concepts>
#include <optional>
#include <utility>
#include <vector>

#include "lastmove/solvers/detail/fold_class.hpp"
#include "lastmove/solvers/detail/line_policy.hpp"

namespace lastmove {

/// The default policy: win, draw or loss, with the distance.
struct ByOutcome {
  using Value = Outcome;
  static constexpr Outcome worst{Result::loss};
  static Outcome at_end(const auto&, const auto&, Result result) { return Outcome(result); }
  static Outcome through(const auto&, const auto&, const auto&, Outcome next) { return -next; }
  static void merge(Outcome& best, Outcome option) {
    using Rank = detail::OutcomeRank;  // a maximum of integers compiles without a branch
    best = Rank::outcome(std::max(Rank::of(best), Rank::of(option)));
  }
  static Outcome finish(Outcome best) { return best.delayed(); }
};

/// The policy's values are ordered by `<`, and the player to move takes the greatest.
template <class G, class Policy = ByOutcome>
class Minimax : public Fold<G, Policy> {
  using Base = Fold<G, Policy>;
  using Rules = typename Base::Rules;

 public:
  using typename Base::Move;
  using typename Base::Position;
  using typename Base::Value;

  explicit Minimax(G rules, Limits initial = {}) : Base(std::move(rules), Policy{}, std::move(initial)) {}
  Minimax(G rules, Policy policy, Limits initial = {})
    requires requires { typename Policy::Value; }
      : Base(std::move(rules), std::move(policy), std::move(initial)) {}

  Outcome outcome(const Position& position)
    requires std::same_as<Value, Outcome>
  {
    return this->value(position);
  }

  /// Nothing when play is over.
  std::optional<Move> best_move(const Position& position) {
    auto best = best_option(position);
    return best ? std::optional<Move>(std::move(best->move)) : std::nullopt;
  }

  /// The moves of both players under best play, to the end of the game.
  std::vector<Move> best_line(const Position& position) { return best_play(position).moves; }

  struct Play {
    Value value;
    std::vector<Move> moves;
  };

  /// The value and the best line at once, which saves a pass over a tree.
  Play best_play(Position position) {
    if constexpr (detail::IsTree<Rules>) {
      const detail::Scratch scratch(this->budget_);
      detail::LinePolicy<Move, Policy> lines(this->policy_, this->budget_);
      auto best = detail::Walk<Rules, decltype(lines)>().solve(this->game_, lines, this->budget_, position);
      return {std::move(best.inner), lines.moves(best)};
    } else {
      Play play{this->value(position), {}};
      while (auto best = best_option(position)) {
        play.moves.push_back(std::move(best->move));
        position = std::move(best->next);
      }
      return play;
    }
  }

 private:
  std::optional<Option<Rules, Value>> best_option(const Position& position) {
    std::optional<Option<Rules, Value>> best;
    detail::expand(this->game_, position, [&](const Move& move, Position&& next) {
      Value worth = this->policy_.through(this->game_, position, move, this->value(next));
      if (!best || best->value < worth) best = {move, std::move(next), std::move(worth)};
    });
    return best;
  }
};

// Spelled out so that a Limits argument is never taken for a policy.
template <class G>
Minimax(G, Limits) -> Minimax<G>;
template <class G>
Minimax(G) -> Minimax<G>;

}  // namespace lastmove
