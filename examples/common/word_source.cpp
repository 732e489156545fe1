#include "common/word_source.hpp"

#include <iostream>

#include "common/files.hpp"

namespace app {

void WordSource::add_to(Command& command) {
  command
      .parsed("--encoding", "NAME",
              "utf-8 (the default), cp1250, cp1251, cp1252, koi8-r, iso-8859-1 or iso-8859-2",
              [this](const std::string& name) { reading.encoding = lastmove::encoding_named(name); })
      .text("--alphabet", alphabet,
            "en, ru, hu, sr-latn, sr-cyrl, or the letters in order, as in \"a b c cs d\"")
      .parsed("--column", "N|all", "The column of a table that holds the words",
              [this](const std::string& column) {
                reading.column = column == "all"
                                     ? lastmove::all_columns
                                     : static_cast<std::size_t>(parse_number(column, "--column", 1, 10000));
              })
      .flag("--keep-yo", keep_yo, "Keep ё apart from е")
      .flag("--no-names", reading.no_names, "Leave out entries that begin with a capital");
}

lastmove::ReadOptions WordSource::read_options() const {
  lastmove::ReadOptions options = reading;
  const auto yo = keep_yo ? lastmove::Yo::keep : lastmove::Yo::as_ye;
  options.alphabet = alphabet.empty() ? lastmove::Alphabet(yo) : lastmove::Alphabet(alphabet, yo);
  return options;
}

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
