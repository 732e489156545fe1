// --exclude: words to leave out of a list.
#pragma once

#include <string>
#include <vector>

#include "common/word_source.hpp"

namespace app {

/// The files are kept as `exclude`, `exclude-2` and so on.
void add_exclude_option(Command& command, TypedOptions& options);
bool is_exclude_option(const std::string& name);

class Exclusion {
 public:
  /// Reads the files that the source's options name.
  Exclusion(WordSource source, lastmove::Limits limits);

  bool contains(lastmove::WordView word) const;
  /// The source's list, as if the excluded words had never been in it.
  lastmove::Dictionary remaining(const lastmove::Selection& selection, unsigned threads = 1) const;

 private:
  WordSource source_;
  lastmove::Limits limits_;
  std::vector<lastmove::Trie> excluded_;
};

}  // namespace app
