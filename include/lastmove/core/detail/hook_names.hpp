// Which of the optional hooks the solvers find in a game.
#pragma once

#include <string>
#include <vector>

#include "lastmove/core/detail/lazy_moves.hpp"
#include "lastmove/core/detail/search_hints.hpp"
#include "lastmove/core/parts.hpp"

namespace lastmove::detail {

template <class G>
std::vector<std::string> hook_names() {
  std::vector<std::string> names;
  const auto note = [&](const char* name, bool found) {
    if (found) names.emplace_back(name);
  };
  note("ending", HasEnding<G>);
  note("misere", HasMisere<G>);
  note("canonical", HasCanonical<G>);
  note("key", HasKey<G>);
  note("index", HasIndex<G>);
  note("moves_lower_index", LowersIndex<G>);
  note("is_tree", IsTree<G>);
  note("apply", HasApply<G>);
  note("split", HasSplit<G>);
  note("priority", HasPriority<G>);
  note("bounds", HasBounds<G>);
  note("candidates", HasCandidates<G>);
  note(
      "part_size", requires { &G::part_size; });
  note(
      "plies_left", requires { &G::plies_left; });
  note(
      "ply", requires { &G::ply; });
  note(
      "from_key", requires { &G::from_key; });
  note(
      "images", requires { &G::images; });
  note(
      "points", requires { &G::points; });
  note(
      "final_points", requires { &G::final_points; });
  return names;
}

}  // namespace lastmove::detail
