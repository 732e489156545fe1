// Letters that were written down beforehand.
#pragma once

#include <string>

#include "wordbattle/vocabulary.hpp"

namespace wordbattle {

/// They may run together, or be parted by blanks, commas, semicolons, bars or slashes.
lastmove::Word parse_letters(std::string_view text, const Vocabulary& vocabulary);
/// The same from a file, which may have # comments.
lastmove::Word read_letters(const std::string& path, const Vocabulary& vocabulary);

}  // namespace wordbattle
