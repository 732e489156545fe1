// check_game plays a game at random and reports the promises that its hooks break. It samples: a clean
// report is evidence, not proof. Each position met costs a few move generations, or with `split` a few for
// each move.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "lastmove/core/detail/cells.hpp"
#include "lastmove/core/detail/flat_map.hpp"
#include "lastmove/core/detail/hook_names.hpp"
#include "lastmove/core/detail/keys.hpp"
#include "lastmove/core/detail/search_hints.hpp"
#include "lastmove/core/parts.hpp"
#include "lastmove/math/random.hpp"

namespace lastmove {

struct CheckOptions {
  std::uint64_t seed = 1;
  int plays = 200;
  /// Cuts off a play that does not end.
  std::size_t max_plies = 1000;
};

struct CheckReport {
  /// One sentence for each kind of broken promise, with the shortest play that was found to show it.
  std::vector<std::string> problems;
  /// The optional hooks that solvers will use. One that is misspelt or private is missing here.
  std::vector<std::string> hooks;
  std::uint64_t positions = 0;

  bool ok() const { return problems.empty(); }
};

namespace detail {

template <class G>
class GameChecker {
  using Position = PositionOf<G>;
  using State = typename G::State;
  using Move = typename G::Move;
  using Path = std::vector<std::size_t>;

 public:
  explicit GameChecker(const G& game) : game_(game) {}

  CheckReport run(const Position& start, const CheckOptions& options) {
    Random random(options.seed);
    CheckReport report{{}, hook_names<G>()};
    for (int play = 0; play < options.plays; ++play) {
      Position position = start;
      for (path_.clear(); path_.size() <= options.max_plies;) {
        ++report.positions;
        Listing here = list(position);
        check(position, here);
        if (here.next.empty()) break;
        path_.push_back(random.below(here.next.size()));
        position = std::move(here.next[path_.back()]);
      }
    }
    for (const auto& [problem, path] : found_) report.problems.push_back(problem + describe(path));
    return report;
  }

 private:
  struct Listing {
    std::optional<Result> result;
    std::vector<Move> moves;
    std::vector<Position> next;
  };

  Listing list(const Position& position) const {
    Listing listing;
    listing.result = expand(game_, position, [&](const Move& move, Position&& next) {
      listing.moves.push_back(move);
      listing.next.push_back(std::move(next));
    });
    return listing;
  }

  void check(const Position& position, const Listing& here) {
    if (!identical(here, list(position))) complain("moves() or ending() differs between two calls");
    if constexpr (HasIndex<G>) check_index(state_of<G>(position), here);
    if constexpr (HasCanonical<G>) check_symmetry(position, here);
    if constexpr (HasKey<G>) check_key(position, here);
    if constexpr (IsTree<G>) check_tree(position);
    if constexpr (HasSplit<G>) check_split(state_of<G>(position));
    if constexpr (HasBounds<G>) check_bounds(position, here);
    if constexpr (HasCandidates<G>) check_candidates(position, here);
    if constexpr (requires { &G::from_key; }) {
      const auto key = state_key(game_, state_of<G>(position));
      if (!same(state_key(game_, game_.from_key(key)), key)) complain("from_key() does not undo key()");
    }
  }

  bool identical(const Listing& a, const Listing& b) const {
    if constexpr (Comparable<Move>)
      if (!same(a.moves, b.moves)) return false;
    return a.result == b.result && same(keys(a), keys(b));
  }

  std::vector<KeyOf<G>> keys(const Listing& listing) const {
    std::vector<KeyOf<G>> all;
    all.reserve(listing.next.size());
    for (const Position& next : listing.next) all.push_back(key_of(game_, next));
    return all;
  }

  /// Two positions may share a table entry if they end alike and their moves lead to the same entries.
  bool equivalent(const Listing& a, const Listing& b) const {
    const auto covers = [](const auto& these, const auto& those) {
      Budget budget;
      FlatMap<KeyOf<G>, bool> present;
      for (const auto& key : these) present.intern(key, budget);
      return std::all_of(those.begin(), those.end(),
                         [&](const auto& key) { return present.find(key) != present.none; });
    };
    const auto a_keys = keys(a);
    const auto b_keys = keys(b);
    return a.result == b.result && covers(a_keys, b_keys) && covers(b_keys, a_keys);
  }

  void check_index(const State& state, const Listing& here) {
    std::size_t index = 0;
    try {
      index = checked_index(game_, LowersIndex<G> ? state : representative(game_, state));
    } catch (const RulesError&) {
      complain("index() is negative, or not below index_count()");
      return;
    }
    const auto key = state_key(game_, state);
    if (!same(index_owners_[index_owners_.intern(index, budget_, key)].value, key))
      complain("index() is the same for two different states");
    if constexpr (LowersIndex<G>) {
      if (!same(state_key(game_, game_.state_at(index)), key)) complain("state_at() does not undo index()");
      for (const Position& next : here.next)
        if (static_cast<std::size_t>(game_.index(state_of<G>(next))) >= index)
          complain("a move does not lower the index, against moves_lower_index");
    }
  }

  void check_symmetry(const Position& position, const Listing& here) {
    Position image = position;
    if constexpr (PartisanGame<G>) {
      image.state = game_.canonical(position.state);
    } else {
      image = game_.canonical(position);
    }
    if (!same(key_of(game_, image), key_of(game_, position)))
      complain("canonical() changes a state that is canonical already");
    if (!equivalent(here, list(image)))
      complain("canonical() is no symmetry: it gives a state with other moves or another ending");
  }

  void check_key(const Position& position, const Listing& here) {
    const Position& owner = key_owners_[key_owners_.intern(key_of(game_, position), budget_, position)].value;
    if (!equivalent(here, list(owner))) complain("key() is the same for two states that play differently");
  }

  void check_tree(const Position& position) {
    const std::uint64_t path = hash_of(path_);
    if (first_paths_[first_paths_.intern(key_of(game_, position), budget_, path)].value != path)
      complain("two plays reach one position, against is_tree");
  }

  void for_each_next(const State& state, Side side, auto visit) const {
    for_each_parted_move(game_, state, side, visit, [](const Move&) {});
  }

  /// Left's moves in the low half, Right's in the high one.
  std::uint64_t move_counts(const State& state) const {
    std::uint64_t counts = 0;
    for (const Side side : {Side::left, Side::right})
      for_each_next(state, side,
                    [&](const State&) { counts += side == Side::left ? 1 : std::uint64_t{1} << 32; });
    return counts;
  }

  /// The parts must have as many moves as the whole, both now and after each move.
  void check_split(const State& state) {
    for (const Side side : {Side::left, Side::right}) {
      std::vector<std::uint64_t> whole;
      std::vector<std::uint64_t> in_parts;
      const std::uint64_t all = move_counts(state);
      for_each_next(state, side, [&](const State& next) { whole.push_back(move_counts(next)); });
      for_each_part(game_, state, [&](const State& part) {
        const std::uint64_t others = all - move_counts(part);
        for_each_next(part, side, [&](const State& next) { in_parts.push_back(others + move_counts(next)); });
      });
      if (!std::is_permutation(whole.begin(), whole.end(), in_parts.begin(), in_parts.end()))
        complain("split() loses or adds moves, or gives parts that affect each other");
    }
  }

  /// The bounds of a position must meet those that follow from its moves.
  void check_bounds(const Position& position, const Listing& here) {
    const Rank ended = OutcomeRank::of(Outcome(here.result.value_or(Result::loss)));
    RankRange range{ended, ended};
    for (const Position& next : here.next) {
      const RankRange reply = static_range(game_, next);
      range = {std::max(range.lower, rank_through(reply.upper)),
               std::max(range.upper, rank_through(reply.lower))};
    }
    range.meet(static_range(game_, position));
    if (range.lower > range.upper) complain("bounds() contradicts the ending, or the bounds after the moves");
  }

  void check_candidates(const Position& position, const Listing& here) {
    if (here.result) return;
    const auto all = keys(here);
    auto visit = [&](const Move&, const Position& next) {
      if (std::none_of(all.begin(), all.end(),
                       [&](const auto& key) { return same(key, key_of(game_, next)); }))
        complain("candidates() lists a move that moves() does not");
    };
    list_candidates(game_, position, Play<G, decltype(visit)>{game_, position, visit}, true);
  }

  void complain(const std::string& problem) {
    const auto known =
        std::find_if(found_.begin(), found_.end(), [&](auto& old) { return old.first == problem; });
    if (known == found_.end()) {
      found_.emplace_back(problem, path_);
    } else if (path_.size() < known->second.size()) {
      known->second = path_;
    }
  }

  static std::string describe(const Path& path) {
    if (path.empty()) return ", at the start";
    std::string text = ", after these moves (1 is the first that moves() lists):";
    for (const std::size_t choice : path) text.append(" ").append(std::to_string(choice + 1));
    return text;
  }

  const G& game_;
  Budget budget_;
  Path path_;
  std::vector<std::pair<std::string, Path>> found_;
  FlatMap<std::size_t, StateKeyOf<G>> index_owners_;
  FlatMap<KeyOf<G>, Position> key_owners_;
  FlatMap<KeyOf<G>, std::uint64_t> first_paths_;
};

}  // namespace detail

template <class G>
CheckReport check_game(const G& game, const PositionOf<detail::Checked<G>>& start,
                       const CheckOptions& options = {}) {
  if constexpr (Game<G>) {
    return detail::GameChecker<G>(game).run(start, options);
  } else {
    [[maybe_unused]] const detail::NoGame says_what_is_missing = game;
    return {};
  }
}

}  // namespace lastmove
