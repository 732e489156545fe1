// Outcome: who wins and how soon, always for the player to move. Four bytes; every operation is O(1).
#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

#include "lastmove/core/error.hpp"

namespace lastmove {

enum class Result : std::int8_t { loss = -1, draw = 0, win = 1 };

/// The same result as the other player sees it.
constexpr Result operator-(Result result) { return static_cast<Result>(-static_cast<int>(result)); }

inline std::string to_string(Result result) {
  if (result == Result::draw) return "draw";
  return result == Result::win ? "win" : "loss";
}

namespace detail {
struct OutcomeRank;
}

/// Totally ordered, better is greater: win in 1 > win in 3 > draw > loss in 4 > loss in 2.
class Outcome {
 public:
  static constexpr std::int32_t max_plies = 2'000'000'000;

  /// A draw.
  constexpr Outcome() = default;
  /// The game is over already, with this result.
  constexpr explicit Outcome(Result result) : rank_(static_cast<std::int32_t>(result) * (max_plies + 1)) {}

  static constexpr Outcome win(std::int64_t plies) {
    if (plies < 0 || plies > max_plies) refuse_distance();
    return ranked(max_plies + 1 - static_cast<std::int32_t>(plies));
  }
  static constexpr Outcome loss(std::int64_t plies) { return -win(plies); }
  static constexpr Outcome draw() { return {}; }

  constexpr bool is_win() const { return rank_ > 0; }
  constexpr bool is_loss() const { return rank_ < 0; }
  constexpr bool is_draw() const { return rank_ == 0; }
  constexpr Result result() const { return static_cast<Result>(int{is_win()} - int{is_loss()}); }

  /// Moves by either player until the game ends. A draw has no distance.
  constexpr std::optional<std::int32_t> plies() const {
    if (is_draw()) return std::nullopt;
    return max_plies + 1 - (is_win() ? rank_ : -rank_);
  }

  /// The same end as the other player sees it.
  constexpr Outcome operator-() const { return ranked(-rank_); }

  /// The same end, one ply further away. A move into `next` is worth `(-next).delayed()`.
  constexpr Outcome delayed() const {
    if (rank_ == 1 || rank_ == -1) refuse_distance();
    return ranked(rank_ - static_cast<std::int32_t>(result()));
  }

  friend constexpr auto operator<=>(Outcome, Outcome) = default;

 private:
  friend struct detail::OutcomeRank;

  static constexpr Outcome ranked(std::int32_t rank) {
    Outcome outcome;
    outcome.rank_ = rank;
    return outcome;
  }
  [[noreturn, gnu::noinline]] static void refuse_distance() {
    throw LimitError(Limit::capacity, "an Outcome holds distances from 0 to 2,000,000,000 plies");
  }

  std::int32_t rank_ = 0;
};

namespace detail {
/// An outcome as the integer that orders it, for the solvers' inner loops. A draw is 0.
struct OutcomeRank {
  static constexpr std::int32_t of(Outcome outcome) { return outcome.rank_; }
  static constexpr Outcome outcome(std::int32_t rank) { return Outcome::ranked(rank); }
};
}  // namespace detail

/// "win in 3", "loss in 0" or "draw".
inline std::string to_string(Outcome outcome) {
  const auto plies = outcome.plies();
  return to_string(outcome.result()) + (plies ? " in " + std::to_string(*plies) : "");
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, Outcome outcome) {
  return out << to_string(outcome);
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, Result result) {
  return out << to_string(result);
}

}  // namespace lastmove
