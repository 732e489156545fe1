// The word list that a program was asked to use, with the options on how to read it.
#pragma once

#include <string>

#include "common/command.hpp"
#include "lastmove/words/dictionary.hpp"

namespace app {

struct WordSource {
  /// A file, `-`, or the name of a shipped list.
  std::string list = "en";

  std::string alphabet;
  bool keep_yo = false;
  lastmove::ReadOptions reading;

  /// Adds the options on how to read. The list itself is an argument in one program, an option in another.
  void add_to(Command& command);
  lastmove::ReadOptions read_options() const;
  /// Says on standard error what was left out.
  lastmove::Dictionary load(const lastmove::Selection& selection, const lastmove::Limits& limits) const;
};

}  // namespace app
