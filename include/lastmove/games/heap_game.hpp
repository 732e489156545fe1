// Take-and-break games: their usual notation, and one heap as a game for Grundy and Sum.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "lastmove/solvers/heap_rules.hpp"
#include "lastmove/words/detail/text.hpp"

namespace lastmove {
namespace detail {

[[noreturn]] inline void refuse_heap_rules(std::string_view text, const std::string& why) {
  throw InputError(quote(text) + " names no rules: " + why +
                   ". Give an octal code such as 0.77, a subtraction set such as 1,3,4, kayles or grundy");
}

inline HeapRules octal_rules(std::string_view code) {
  const std::size_t point = code.find('.');
  const std::string_view before = code.substr(0, point);
  if (!before.empty() && before != "0" && before != "4")
    refuse_heap_rules(code, "only 0 or 4 may stand before the point");
  if (code == ".") refuse_heap_rules(code, "it has no digit");
  if (code.size() - point > 1001) refuse_heap_rules(code, "it has over 1,000 digits");
  HeapRules rules;
  if (before == "4") rules.takes[2].push_back(0);
  for (std::uint32_t take = 1; point + take < code.size(); ++take) {
    const int digit = code[point + take] - '0';
    if (digit < 0 || digit > 7)
      refuse_heap_rules(code,
                        "character " + std::to_string(point + take + 1) + " is not a digit from 0 to 7");
    for (std::size_t heaps = 0; heaps < 3; ++heaps)
      if ((digit >> heaps & 1) != 0) rules.takes[heaps].push_back(take);
  }
  return rules;
}

inline HeapRules subtraction_rules(std::string_view text) {
  std::string_view rest = text;
  if (rest.starts_with('{') && rest.ends_with('}')) rest = rest.substr(1, rest.size() - 2);
  HeapRules rules;
  for (bool more = true; more;) {
    const std::size_t comma = rest.find(',');
    const std::string_view item = trim(rest.substr(0, comma));
    std::uint32_t take = 0;
    const char* const end = item.data() + item.size();
    if (std::from_chars(item.data(), end, take).ptr != end || take == 0 || take > 1'000'000'000)
      refuse_heap_rules(text, quote(item) + " is not a number from 1 to 1,000,000,000");
    // Most likely 0.77 or 077 with the point lost.
    if (item[0] == '0') refuse_heap_rules(text, quote(item) + " begins with 0 but has no point");
    rules.takes[0].push_back(take);
    more = comma != std::string_view::npos;
    rest.remove_prefix(more ? comma + 1 : 0);
  }
  rules.takes[1] = rules.takes[0];
  return tidied(rules);
}

}  // namespace detail

/// An octal code ("0.77", "4.3"), a subtraction set ("1,3,4"), "kayles" or "grundy". A code has a point:
/// "4" is a set and "4." is a code.
inline HeapRules heap_rules(std::string_view text) {
  text = detail::trim(text);
  if (text == "kayles") return detail::octal_rules("0.77");
  if (text == "grundy") return {{{{}, {}, {0}}}, true};
  return text.find('.') != std::string_view::npos ? detail::octal_rules(text)
                                                  : detail::subtraction_rules(text);
}

class HeapGame {
 public:
  using State = std::uint64_t;
  using Move = HeapMove;

  explicit HeapGame(HeapRules rules) : rules_(detail::tidied(std::move(rules))) {}

  void moves(State heap, auto&& play) const {
    detail::for_each_unsplit_move(rules_, heap, [&](const Move& move) { play(move, move.leaves[0]); });
    for (const State take : rules_.takes[2])
      for (State smaller = 1; take < heap && smaller <= detail::largest_split(rules_, heap - take); ++smaller)
        play(Move{take, {heap - take - smaller, smaller}}, heap - take - smaller, smaller);
  }

  static void split(State heap, auto&& part) {
    if (heap > 0) part(heap);
  }
  static State part_size(State heap) { return heap; }

 private:
  HeapRules rules_;
};

}  // namespace lastmove
