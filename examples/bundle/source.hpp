// Finds a file's directives, and leaves every byte as it is.
#pragma once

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

}  // namespace bundle
