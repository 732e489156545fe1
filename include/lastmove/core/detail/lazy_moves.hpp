// Listing moves without building their positions, for solvers that may not need them all.
#pragma once

#include <optional>
#include <utility>

#include "lastmove/core/detail/rules.hpp"

namespace lastmove::detail {

/// A move whose position is built only when it is needed, if the game lists bare moves.
template <class G>
struct LazyMove {
  typename G::Move move;
  std::optional<typename G::State> next;
};

template <class G, class Visit>
struct LazyPlay {
  Visit& visit;

  constexpr void operator()(const typename G::Move& move, typename G::State next) const {
    visit(LazyMove<G>{move, std::move(next)});
  }
  constexpr void operator()(const typename G::Move& move) const {
    static_assert(HasApply<G>,
                  "lastmove: a game that calls `play(move)` needs `State apply(State, Move) const`");
    visit(LazyMove<G>{move, std::nullopt});
  }
};

template <class G, class Visit>
constexpr void for_each_lazy_move(const G& game, const PositionOf<G>& from, Visit visit) {
  unpack<G>(from, [&](const auto&... where) { game.moves(where..., LazyPlay<G, Visit>{visit}); });
}

}  // namespace lastmove::detail
