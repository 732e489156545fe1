// Dictionary: a word list read into a trie, with its alphabet and the report of the reading.
#pragma once

#include <cstddef>
#include <filesystem>
#include <istream>
#include <string>
#include <utility>

#include "lastmove/words/detail/bulk_trie_builder.hpp"
#include "lastmove/words/read_words.hpp"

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

namespace detail {

Dictionary collect_words(const ReadOptions& options, const Selection& selection, const Limits& limits,
                         auto read) {
  BulkTrieBuilder selected(selection.keep, limits);
  BulkTrieBuilder short_words(Keep::all, limits);
  ReadReport report = read([&](WordView word) {
    if (word.size() < selection.min_length) {
      short_words.add(word);
    } else if (word.size() <= selection.max_length) {
      selected.add(word);
    }
  });
  const std::size_t too_short = std::move(short_words).build().word_count();
  return {options.alphabet, std::move(selected).build(), std::move(report), too_short};
}

}  // namespace detail

inline Dictionary load_dictionary(const std::filesystem::path& path, const ReadOptions& options = {},
                                  const Selection& selection = {}, const Limits& limits = {}) {
  return detail::collect_words(options, selection, limits,
                               [&](auto take) { return read_words(path, options, take); });
}

inline Dictionary load_dictionary(std::istream& in, const std::string& name, const ReadOptions& options = {},
                                  const Selection& selection = {}, const Limits& limits = {}) {
  return detail::collect_words(options, selection, limits,
                               [&](auto take) { return read_words(in, name, options, take); });
}

}  // namespace lastmove
