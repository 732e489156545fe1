// Builds a trie from millions of words in any order. A shuffled list would miss the cache at every letter,
// so words that come out of order are set aside by their first letters, and added group by group.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#include "lastmove/words/trie_builder.hpp"

namespace lastmove::detail {

class BulkTrieBuilder {
  using Node = Trie::Node;

 public:
  BulkTrieBuilder(Keep keep, Limits limits) : trie_(keep, std::move(limits)) {}

  void add(WordView word) {
    if (!is_scattered(word) || !set_aside(word)) trie_.add(word);
  }

  Trie build() && {
    // A group has few different beginnings, and the search among siblings is longest there.
    std::vector<std::pair<std::uint32_t, Node>> starts(groups_.size());
    for (Group& group : groups_) {
      for (const std::uint8_t* at = group.bytes.data(); at != group.bytes.data() + group.used;
           at += 1 + *at) {
        trie_.budget_.tick();
        std::uint32_t start = 0;
        std::memcpy(&start, at + 1, group_letters);
        auto& [known, node] = starts[start * 0x9E3779B1U >> 22];
        if (std::exchange(known, start) != start) node = descend(Trie::root, at + 1, at + 1 + group_letters);
        trie_.mark_word(descend(node, at + 1 + group_letters, at + 1 + *at));
      }
      trie_.budget_.discard(group.bytes);
    }
    return std::move(trie_).build();
  }

 private:
  static constexpr std::size_t group_letters = 4;
  static constexpr std::size_t nodes_in_cache = 1 << 14;

  struct Group {
    std::vector<std::uint8_t> bytes;
    std::size_t used = 0;
  };

  /// True in a run of words that begin differently, once the trie has outgrown the cache.
  bool is_scattered(WordView word) {
    if (word.size() < group_letters || word.size() > 255 || trie_.size() < nodes_in_cache) return false;
    const std::uint64_t start = std::uint64_t{word[0]} << 32 | word[1];
    disorder_ = disorder_ * 3 / 4 + (std::exchange(last_start_, start) != start ? 64 : 0);
    return disorder_ >= 160;
  }

  /// Stores the word as its length and a byte for each letter, if it fits that form.
  bool set_aside(WordView word) {
    if (groups_.empty()) {
      groups_.resize(1024);
      codes_.resize(0x2000);
    }
    trie_.budget_.tick();
    std::uint32_t hash = 0;
    for (const Letter letter : word.substr(0, group_letters)) hash = (hash + letter) * 0x9E3779B1U;
    Group& group = groups_[hash >> 22];
    const std::size_t end = group.used + 1 + word.size();
    if (end > group.bytes.size()) {
      trie_.budget_.reserve(group.bytes, end + end / 4 + 256);
      group.bytes.resize(group.bytes.capacity());
    }
    std::uint8_t* at = group.bytes.data() + group.used;
    prefetch(at + std::min<std::size_t>(64, group.bytes.size() - group.used));
    *at++ = static_cast<std::uint8_t>(word.size());
    for (const Letter letter : word) {
      if (letter >= codes_.size()) return false;
      if (codes_[letter] == 0) {
        if (coded_.size() > 255) return false;
        codes_[letter] = static_cast<std::uint8_t>(coded_.size());
        coded_ += letter;
      }
      *at++ = codes_[letter];
    }
    group.used = end;
    return true;
  }

  Node descend(Node node, const std::uint8_t* code, const std::uint8_t* end) {
    for (; code != end && !(trie_.keep_ == Keep::shortest && trie_.draft(node).is_word); ++code)
      node = trie_.extend(node, coded_[*code]);
    return node;
  }

  TrieBuilder trie_;
  std::uint64_t last_start_ = 0;
  unsigned disorder_ = 0;  // of 256: a running share of the words that began unlike the one before
  std::vector<Group> groups_;
  std::vector<std::uint8_t> codes_;  // by letter; 0 until it is met
  Word coded_ = Word(1, 0);          // by code
};

}  // namespace lastmove::detail
