// play_lengths: the shortest and the longest play, and whether play can change the winner at all.
// It shows by search that Parity may be used. Costs as much as minimax.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "lastmove/solvers/fold.hpp"

namespace lastmove {

template <class Move>
struct PlayLengths {
  std::int64_t shortest = 0;
  std::int64_t longest = 0;
  bool same_parity = true;
  /// The result for the player to move, if every play ends in it.
  std::optional<Result> fixed_result;
  /// Else two whole plays with different results, the better for the player to move first.
  std::optional<std::pair<std::vector<Move>, std::vector<Move>>> differing_plays;
};

namespace detail {

struct ByPlayLength {
  struct Value {
    std::int64_t shortest = 0;
    std::int64_t longest = 0;
    bool same_parity = true;
    Result best = Result::draw;
    Result worst = Result::draw;
  };

  static Value at_end(const auto&, const auto&, Result result) { return {0, 0, true, result, result}; }
  static Value through(const auto&, const auto&, const auto&, const Value& next) {
    return {next.shortest + 1, next.longest + 1, next.same_parity, -next.worst, -next.best};
  }
  static void merge(Value& all, const Value& more) {
    all = {std::min(all.shortest, more.shortest), std::max(all.longest, more.longest),
           all.same_parity && more.same_parity && (all.shortest - more.shortest) % 2 == 0,
           std::max(all.best, more.best), std::min(all.worst, more.worst)};
  }
};

/// A play that ends in the best result of all plays, or in the worst.
template <class G>
std::vector<typename G::Move> extreme_play(Fold<G, ByPlayLength>& fold, PositionOf<G> position, bool best) {
  std::vector<typename G::Move> play;
  for (;; best = !best) {
    auto options = fold.options(position);
    if (options.empty()) return play;
    auto& chosen = *std::max_element(options.begin(), options.end(), [&](const auto& a, const auto& b) {
      return best ? a.value.best < b.value.best : a.value.worst > b.value.worst;
    });
    play.push_back(std::move(chosen.move));
    position = std::move(chosen.next);
  }
}

}  // namespace detail

template <class G>
auto play_lengths(G game, const PositionOf<detail::Checked<G>>& start, Limits limits = {}) {
  Fold<G, detail::ByPlayLength> fold(std::move(game), {}, std::move(limits));
  const auto all = fold.value(start);
  PlayLengths<typename G::Move> lengths{all.shortest, all.longest, all.same_parity, {}, {}};
  if (all.best == all.worst) {
    lengths.fixed_result = all.best;
  } else {
    lengths.differing_plays.emplace(detail::extreme_play(fold, start, true),
                                    detail::extreme_play(fold, start, false));
  }
  return lengths;
}

}  // namespace lastmove
