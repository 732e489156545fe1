// The names that the user's code can spell, in any branch of an #if and through any macro.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

#include "bundle/tokens.hpp"

namespace bundle {

class Solution {
 public:
  explicit Solution(std::string_view source);
  Solution(const Solution&) = delete;
  Solution& operator=(const Solution&) = delete;

  const Tokens& tokens() const { return tokens_; }

  /// `std::name` does not count.
  bool spells(std::string_view name) const { return names_.contains(name) || can_paste(name); }
  /// `std::name` counts.
  bool mentions(std::string_view name) const { return pieces_.contains(name) || can_paste(name); }
  /// Whether ## could make the name of two or more of the code's tokens.
  bool can_paste(std::string_view name) const;
  bool is_macro(std::string_view name) const { return macros_.contains(name); }
  /// It includes a file that a macro names, or has digraphs. Then nothing can be said of what it uses.
  bool is_opaque() const { return opaque_; }

 private:
  void read(const Tokens& tokens);

  std::string joined_lines_;
  Tokens tokens_;
  std::unordered_set<std::string_view> names_;
  std::unordered_set<std::string_view> pieces_;
  std::unordered_set<std::string_view> macros_;
  bool pastes_ = false;
  bool opaque_ = false;
};

}  // namespace bundle
