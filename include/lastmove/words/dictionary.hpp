// load_dictionary: reads a word list into a Dictionary.
#pragma once

#include <filesystem>
#include <istream>
#include <string>
#include <utility>

#include "lastmove/words/detail/word_collector.hpp"
#include "lastmove/words/dictionary_types.hpp"
#include "lastmove/words/read_words.hpp"

namespace lastmove {
namespace detail {

inline Dictionary to_dictionary(CollectedWords words, const ReadOptions& options) {
  return {options.alphabet, std::move(words.selected), std::move(words.report), words.too_short.word_count()};
}

Dictionary collect_words(const ReadOptions& options, const Selection& selection, const Limits& limits,
                         auto read) {
  WordCollector collector(selection, limits);
  return to_dictionary(collector.finish(read(WordCollector::Take{collector})), options);
}

}  // namespace detail

/// A plain list of some megabytes is read on up to `threads` threads. The result is the same for any number.
inline Dictionary load_dictionary(const std::filesystem::path& path, const ReadOptions& options = {},
                                  const Selection& selection = {}, const Limits& limits = {},
                                  unsigned threads = 1) {
  if (auto words = detail::collect_in_parts(path, options, selection, limits, threads))
    return detail::to_dictionary(std::move(*words), options);
  return detail::collect_words(options, selection, limits,
                               [&](auto take) { return read_words(path, options, take); });
}

inline Dictionary load_dictionary(std::istream& in, const std::string& name, const ReadOptions& options = {},
                                  const Selection& selection = {}, const Limits& limits = {}) {
  return detail::collect_words(options, selection, limits,
                               [&](auto take) { return read_words(in, name, options, take); });
}

}  // namespace lastmove
