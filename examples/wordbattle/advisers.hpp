// The computer's part in `wordbattle play`: its own seats, and hints for people.
#pragma once

#include <map>
#include <utility>

#include "wordbattle/match.hpp"
#include "wordbattle/vocabulary.hpp"

namespace wordbattle {

/// Each seat's player is shown that seat's sheet and the last letter, and nothing else of the match.
class Advisers {
 public:
  Advisers(const Match& match, const Vocabulary& vocabulary, const Options& options)
      : match_(match), vocabulary_(vocabulary), options_(options) {}

  lastmove::Letter letter_for(std::size_t seat);
  Coordinates cell_for(std::size_t seat);

 private:
  struct View {
    battle::Player& player;
    battle::Sheet sheet;
    /// Where the view's first cell lies on the seat's sheet.
    Coordinates origin;
  };
  View view_of(std::size_t seat);

  const Match& match_;
  const Vocabulary& vocabulary_;
  const Options& options_;
  std::map<std::size_t, battle::Player> players_;
};

}  // namespace wordbattle
