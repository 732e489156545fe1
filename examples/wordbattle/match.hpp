// The state of one game of `wordbattle play`: the seats, the letters called, and whose turn it is.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lastmove/games/word_battle/player.hpp"
#include "wordbattle/drawing.hpp"
#include "wordbattle/saved_game.hpp"

namespace wordbattle {

struct Seat {
  std::string name;
  /// Nothing for a person.
  std::optional<battle::Skill> skill;
  battle::Sheet sheet;
};

class Match {
 public:
  Match(const Settings& settings, std::uint64_t seed);

  /// Throws InputError unless the saved game is one that these settings can reach.
  void restore(const SavedGame& saved, const lastmove::Alphabet& alphabet);
  SavedGame saved(const lastmove::Alphabet& alphabet) const;

  const Settings& settings() const { return settings_; }
  const battle::Rules& rules() const { return rules_; }
  const std::vector<Seat>& seats() const { return seats_; }
  const lastmove::Word& called() const { return called_; }
  std::size_t calls() const { return calls_; }
  std::uint64_t seed() const { return seed_; }
  bool is_dealt() const { return seats_.size() == 1 || settings_.has("dealt"); }

  /// Who must still write the last letter, from its caller on. Nothing if all have.
  std::optional<std::size_t> writer() const;
  std::size_t caller() const { return called_.size() % seats_.size(); }
  bool over() const { return called_.size() == calls_ && !writer(); }

  void call(lastmove::Letter letter) { called_ += letter; }
  /// Writes the last letter. On the plane a person's sheet grows to keep a margin.
  void write(std::size_t seat, Coordinates where);

  std::vector<ScoredSheet> unscored_sheets() const;

 private:
  Settings settings_;
  battle::Rules rules_;
  std::vector<Seat> seats_;
  std::size_t calls_ = 0;
  std::uint64_t seed_;
  lastmove::Word called_;
};

}  // namespace wordbattle
