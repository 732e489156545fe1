// One way for every solver to ask a game about a position, whichever hooks the game offers.
#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "lastmove/core/error.hpp"
#include "lastmove/core/game.hpp"

namespace lastmove::detail {

template <class G>
constexpr const typename G::State& state_of(const PositionOf<G>& position) {
  if constexpr (PartisanGame<G>) {
    return position.state;
  } else {
    return position;
  }
}

/// Calls `hook(state)`, or `hook(state, side)` in a partisan game.
template <class G>
constexpr decltype(auto) unpack(const PositionOf<G>& position, auto&& hook) {
  if constexpr (PartisanGame<G>) {
    return hook(position.state, position.side);
  } else {
    return hook(position);
  }
}

template <class G>
constexpr PositionOf<G> successor([[maybe_unused]] const PositionOf<G>& from, typename G::State state) {
  if constexpr (PartisanGame<G>) {
    return {std::move(state), opponent(from.side)};
  } else {
    return state;
  }
}

template <class G>
constexpr PositionOf<G> apply_move(const G& game, const PositionOf<G>& from, const typename G::Move& move) {
  if constexpr (requires { game.apply(from.state, from.side, move); }) {
    return successor<G>(from, game.apply(from.state, from.side, move));
  } else {
    static_assert(
        requires { game.apply(state_of<G>(from), move); },
        "lastmove: call `play(move, next)`, or write `apply`");
    return successor<G>(from, game.apply(state_of<G>(from), move));
  }
}

/// The `play` that a game's generator calls. Its parameters have the game's own types, so that
/// `play({row, column}, {a, b})` compiles.
template <class G, class Visit>
struct Play {
  const G& game;
  const PositionOf<G>& from;
  Visit& visit;

  constexpr void operator()(const typename G::Move& move, typename G::State next) const {
    visit(move, successor<G>(from, std::move(next)));
  }
  constexpr void operator()(const typename G::Move& move) const { visit(move, apply_move(game, from, move)); }
  void operator()(auto&&, auto&&, auto&&, auto&&...) const {
    static_assert(!sizeof(G), "lastmove: a move with several parts needs Grundy, Partisan or Sum");
  }
};

/// Calls `visit(move, next position)` in the game's own order.
template <class G, class Visit>
constexpr void for_each_move(const G& game, const PositionOf<G>& from, Visit visit) {
  unpack<G>(from, [&](const auto&... where) { game.moves(where..., Play<G, Visit>{game, from, visit}); });
}

/// A plain Result would end the game everywhere.
template <class T>
constexpr std::optional<Result> maybe(T ending) {
  static_assert(!std::is_enum_v<T>, "lastmove: `ending` returns std::optional<Result>");
  return ending;
}

/// The result for the player to move, if the game's `ending` hook says that play is over.
template <class G>
constexpr std::optional<Result> ending_of(const G& game, const PositionOf<G>& position) {
  if constexpr (PartisanGame<G> && EndsWith<G, Side>) {
    return maybe(game.ending(position.state, position.side));
  } else if constexpr (HasEnding<G>) {
    return maybe(game.ending(state_of<G>(position)));
  } else {
    return std::nullopt;
  }
}

/// The result for a player who has no move.
template <class G>
constexpr Result stuck_result(const G& game) {
  if constexpr (requires(G& any) { any.misere(); }) {
    return game.misere() ? Result::win : Result::loss;
  } else if constexpr (HasMisere<G>) {
    static_assert(
        requires { game.misere + 0 == 1; }, "lastmove: write `bool misere() const`");
    return game.misere ? Result::win : Result::loss;
  } else {
    return Result::loss;
  }
}

/// Visits the moves of a position; if play is over there, visits none and returns the result.
template <class G>
constexpr std::optional<Result> expand(const G& game, const PositionOf<G>& position, auto&& visit) {
  if (const auto result = ending_of(game, position)) return result;
  bool stuck = true;
  for_each_move(game, position, [&](const typename G::Move& move, PositionOf<G>&& next) {
    stuck = false;
    visit(move, std::move(next));
  });
  return stuck ? std::optional(stuck_result(game)) : std::nullopt;
}

}  // namespace lastmove::detail
