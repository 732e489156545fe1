#include "common/exclusion.hpp"

#include <algorithm>
#include <utility>

namespace app {
namespace {

/// The list's letter options always hold for the file. Those of its encoding and layout hold only where the
/// file is unreadable without them: a table in cp1251 may well be paired with a plain file in UTF-8.
lastmove::Trie read_excluded(const std::string& file, TypedOptions options, const lastmove::Limits& limits) {
  options.erase("no-names");
  WordSource plain{file, {}};
  for (const char* const name : {"alphabet", "keep-yo", "fold-accents"})
    if (options.contains(name)) plain.reading[name] = options.at(name);
  try {
    return plain.load({}, limits).words;
  } catch (const lastmove::InputError&) {
    if (std::error_code unknown; !std::filesystem::is_regular_file(plain.path(), unknown)) throw;
    return WordSource{file, std::move(options)}.load({}, limits).words;
  }
}

}  // namespace

void add_exclude_option(Command& command, TypedOptions& options) {
  command.repeated("--exclude", "FILE", "Leave out the words of this list; may be repeated",
                   [&options](const std::string& file) {
                     std::string name = "exclude";
                     for (int number = 2; options.contains(name); ++number)
                       name = "exclude-" + std::to_string(number);
                     options[name] = file;
                   });
}

bool is_exclude_option(const std::string& name) { return name == "exclude" || name.starts_with("exclude-"); }

Exclusion::Exclusion(WordSource source, lastmove::Limits limits)
    : source_(std::move(source)), limits_(std::move(limits)) {
  for (const auto& [name, file] : source_.reading) {
    if (!is_exclude_option(name)) continue;
    if (file == "-") throw lastmove::InputError("--exclude does not read standard input. Give it a file");
    excluded_.push_back(read_excluded(file, source_.reading, limits_));
  }
}

bool Exclusion::contains(lastmove::WordView word) const {
  return std::any_of(excluded_.begin(), excluded_.end(),
                     [&](const lastmove::Trie& words) { return words.contains(word); });
}

lastmove::Dictionary Exclusion::remaining(const lastmove::Selection& selection, unsigned threads) const {
  if (excluded_.empty()) return source_.load(selection, limits_, threads);
  // Select afterwards: under Keep::shortest an excluded word would hide the words that begin with it.
  lastmove::Dictionary dictionary = source_.load({.max_length = selection.max_length}, limits_, threads);
  lastmove::TrieBuilder kept(selection.keep, limits_);
  dictionary.words.for_each_word([&](lastmove::WordView word) {
    if (contains(word)) return;
    if (word.size() < selection.min_length) {
      ++dictionary.too_short;
    } else {
      kept.add(word);
    }
  });
  dictionary.words = std::move(kept).build();
  return dictionary;
}

}  // namespace app
