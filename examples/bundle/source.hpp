// Just enough of C++'s lexical rules to find a file's directives, and to drop its comments and spacing.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bundle {

/// The pieces of a file, put end to end, are the file.
struct Piece {
  std::string_view text;
  /// Empty for code. For a directive its name; then `text` runs from the # to before any trailing comment.
  std::string_view directive = {};
  /// What follows the name, trimmed.
  std::string_view argument = {};
};

std::vector<Piece> split_directives(std::string_view source);

/// The same tokens, without comments, in as few characters as is safe. The code holds no directives.
std::string compact(std::string_view code);

}  // namespace bundle
