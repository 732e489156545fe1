// Dictionary: a word list read into a trie, with its alphabet and the report of the reading.
// A file that only passes one around includes this, and so does not compile the reader.
#pragma once

#include <cstddef>

#include "lastmove/words/read_options.hpp"
#include "lastmove/words/read_report.hpp"
#include "lastmove/words/trie_builder.hpp"

namespace lastmove {

/// Which words of a list a game needs. Lengths are in letters.
struct Selection {
  std::size_t min_length = 1;
  std::size_t max_length = max_word_length;
  Keep keep = Keep::all;
};

struct Dictionary {
  Alphabet alphabet;
  Trie words;
  ReadReport report;
  /// Distinct words under the selection's minimum length.
  std::size_t too_short = 0;
};

}  // namespace lastmove
