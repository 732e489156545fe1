// LetterFrequencies: how often each letter comes, and drawing letters by it. Weights are whole numbers, so a
// seed gives the same letters with every compiler. A draw is a binary search.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "lastmove/core/error.hpp"
#include "lastmove/math/random.hpp"
#include "lastmove/words/trie.hpp"

namespace lastmove {

class LetterFrequencies {
 public:
  explicit LetterFrequencies(const std::map<Letter, std::uint64_t>& weights) {
    std::uint64_t total = 0;
    for (const auto& [letter, weight] : weights) {
      if (weight == 0) continue;
      if ((total += weight) < weight) throw InputError("the letters' weights add up to 2^64 or more");
      letters_ += letter;
      totals_.push_back(total);
    }
    if (total == 0) throw InputError("there are no letters to draw: no word fits, or every weight is 0");
  }

  /// Counts each letter of each word of the trie.
  explicit LetterFrequencies(const Trie& words) : LetterFrequencies(count(words)) {}

  /// Those that can be drawn, in alphabet order.
  const Word& letters() const { return letters_; }

  double probability(Letter letter) const {
    const auto found = std::lower_bound(letters_.begin(), letters_.end(), letter);
    if (found == letters_.end() || *found != letter) return 0;
    const auto at = static_cast<std::size_t>(found - letters_.begin());
    return static_cast<double>(totals_[at] - (at == 0 ? 0 : totals_[at - 1])) /
           static_cast<double>(totals_.back());
  }

  Letter draw(Random& random) const {
    const auto found = std::upper_bound(totals_.begin(), totals_.end(), random.below(totals_.back()));
    return letters_[static_cast<std::size_t>(found - totals_.begin())];
  }

  Word draw(Random& random, std::size_t count) const {
    Word drawn;
    while (drawn.size() < count) drawn += draw(random);
    return drawn;
  }

 private:
  static std::map<Letter, std::uint64_t> count(const Trie& words) {
    std::map<Letter, std::uint64_t> counts;
    std::vector<std::uint32_t> words_below(words.size());
    for (auto node = static_cast<Trie::Node>(words.size() - 1); node != Trie::root; --node) {
      words_below[node] += words.is_word(node);
      words_below[words.parent(node)] += words_below[node];
      counts[words.letter(node)] += words_below[node];
    }
    return counts;
  }

  Word letters_;
  std::vector<std::uint64_t> totals_;  // of the weights up to each letter
};

}  // namespace lastmove
