// The options of `wordbattle`, and the part of them that a saved game carries.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/solve_limits.hpp"
#include "common/word_source.hpp"
#include "lastmove/games/word_battle/rules.hpp"

namespace wordbattle {

namespace battle = lastmove::battle;

/// What defines a game.
class Settings {
 public:
  void add(app::Command& command, const std::string& name, const std::string& type, const std::string& help) {
    app::add_typed_option(command, values, name, type, help);
  }
  void add_flag(app::Command& command, const std::string& name, const std::string& help) {
    app::add_typed_flag(command, values, name, help);
  }

  bool has(const std::string& name) const { return values.contains(name); }
  std::string text(const std::string& name, const std::string& otherwise = "") const;
  std::size_t number(const std::string& name, std::size_t otherwise, std::size_t min, std::size_t max) const;

  battle::Rules rules() const;
  app::WordSource word_source() const;

  app::TypedOptions values;
  /// The game was begun under release 1.0.0, so `en` and `ru` mean that release's lists.
  bool first_lists = false;
};

struct Options {
  Settings settings;
  app::SolveLimits limits;
  std::optional<std::uint64_t> seed;
  bool json = false;

  std::string personal;
  bool no_personal = false;
  std::string save;
  std::string resume;

  std::vector<std::string> sheets;
  std::vector<std::string> learn;
  std::string svg;
  std::string letters;
  std::optional<std::size_t> count;
  std::optional<std::size_t> games;
  std::string player = "lookahead";
  std::optional<double> think_ms;
  std::optional<std::uint64_t> effort;
  bool automatic = false;
  bool random_moves = false;
  std::size_t max_turns = 1000;

  /// The one that was given, else a fresh one.
  std::uint64_t seed_or_fresh() const;
};

/// Trimmed, and without empty parts.
std::vector<std::string> split(const std::string& text, const std::string& separators);

}  // namespace wordbattle
