#include "common/word_source.hpp"

#include <iostream>

#include "common/files.hpp"

namespace app {

lastmove::ReadOptions WordSource::read_options() const { return {}; }

lastmove::Dictionary WordSource::load(const lastmove::Selection& selection,
                                      const lastmove::Limits& limits) const {
  const std::filesystem::path path = list == "en" ? shipped_file(list + ".txt") : std::filesystem::path(list);
  lastmove::Dictionary dictionary =
      list == "-" ? lastmove::load_dictionary(std::cin, "standard input", read_options(), selection, limits)
                  : lastmove::load_dictionary(path, read_options(), selection, limits);
  if (const std::string summary = dictionary.report.summary(); !summary.empty())
    note((list == "-" ? "standard input" : list) + ": " + summary);
  return dictionary;
}

}  // namespace app
