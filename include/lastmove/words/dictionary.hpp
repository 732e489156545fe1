// load_dictionary: reads a word list into a Dictionary.
#pragma once

#include <cstddef>
#include <filesystem>
#include <istream>
#include <string>
#include <utility>

#include "lastmove/words/detail/bulk_trie_builder.hpp"
#include "lastmove/words/dictionary_types.hpp"
#include "lastmove/words/read_words.hpp"

namespace lastmove {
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
