// The little of Hunspell's formats that is needed to read a dictionary's stems.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "lastmove/words/detail/text_reader.hpp"

namespace lastmove::detail {

/// A stem ends at its flags, or at a field such as po:noun.
inline std::string_view hunspell_stem(std::string_view line) {
  line = line.substr(0, line.find_first_of("/\t"));
  for (std::size_t at = 0; at + 3 < line.size(); ++at)
    if (line[at] == ' ' && (line[at + 3] == ':' || line[at + 1] == '#')) return line.substr(0, at);
  return line;
}

/// The encoding that the .aff file beside a dictionary names. Unicode if there is none.
inline Encoding hunspell_encoding(std::filesystem::path dictionary) {
  const std::filesystem::path& affixes = dictionary.replace_extension(".aff");
  if (std::error_code unknown; !std::filesystem::is_regular_file(affixes, unknown)) return Encoding::unicode;
  std::ifstream file = open_file(affixes);
  TextReader text(file, path_name(affixes));
  for (auto block = text.next_block(); !block.empty(); block = text.next_block()) {
    while (!block.empty()) {
      ++text.line_number;
      std::string_view line = take_line(block);
      if (take_token(line) != "SET") continue;
      try {
        return encoding_named(take_token(line));
      } catch (const InputError& error) {
        text.refuse(error.what());
      }
    }
  }
  return Encoding::unicode;
}

}  // namespace lastmove::detail
