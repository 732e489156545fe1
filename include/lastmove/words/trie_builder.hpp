// TrieBuilder: takes words in any order, with repeats, in time linear in their letters.
// In a nearly sorted list a word shares most of its path with the one before. Words that come out of order
// are set aside by their first letters and added group by group, so that the work stays in cache.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#include "lastmove/core/limits.hpp"
#include "lastmove/words/trie.hpp"

namespace lastmove {

/// `shortest` drops each word that begins with another: the prefix game ends before it can be reached.
enum class Keep { all, shortest };

class TrieBuilder {
 public:
  using Node = Trie::Node;

  explicit TrieBuilder(Keep keep = Keep::all, Limits limits = {}) : keep_(keep), budget_(std::move(limits)) {
    make(0);
  }

  void add(WordView word) {
    budget_.tick();
    if (!is_scattered(word) || !set_aside(word)) insert(word);
  }

  /// The child of a node, made if it is new. Nodes are numbered as they are made, until `build`.
  Node extend(Node node, Letter letter) {
    Node* link = &draft(node).child;
    for (Letter bits = letter; *link != Trie::root; bits >>= 1) {
      Draft& sibling = draft(*link);
      if (sibling.letter == letter) return *link;
      link = &sibling.siblings[bits & 1];
    }
    return *link = make(letter);
  }

  void mark_word(Node node) { draft(node).is_word = 1; }
  std::size_t size() const { return size_; }

  Trie build() && {
    insert_set_aside();
    Trie trie;
    // Until a node's turn comes, its place in `first_children_` holds its draft.
    auto& queue = trie.first_children_ = {Trie::root};
    budget_.reserve(queue, size_ + 1);
    budget_.reserve(trie.parents_, size_);
    budget_.reserve(trie.letters_, size_);
    budget_.reserve(trie.words_, size_);
    trie.words_.clear();
    for (Node node = 0; node < queue.size(); ++node) {
      budget_.tick();
      const std::size_t first = queue.size();
      if (node + 16 < first) detail::prefetch(&draft(queue[node + 16]));
      if (node + 8 < first) detail::prefetch(&draft(draft(queue[node + 8]).child));
      const Draft& parent = draft(std::exchange(queue[node], static_cast<Node>(first)));
      trie.words_.push_back(parent.is_word);
      if (parent.child == Trie::root || (keep_ == Keep::shortest && parent.is_word)) continue;
      queue.push_back(parent.child);
      for (std::size_t at = first; at < queue.size(); ++at)
        for (const Node sibling : draft(queue[at]).siblings)
          if (sibling != Trie::root) queue.push_back(sibling);
      if (queue.size() > first + 1)
        std::sort(queue.begin() + static_cast<std::ptrdiff_t>(first), queue.end(),
                  [&](Node a, Node b) { return draft(a).letter < draft(b).letter; });
      for (std::size_t at = first; at < queue.size(); ++at) {
        trie.parents_.push_back(node);
        trie.letters_.push_back(draft(queue[at]).letter);
      }
    }
    queue.push_back(static_cast<Node>(queue.size()));
    drafts_.clear();
    return trie;
  }

 private:
  static constexpr std::size_t group_letters = 4;
  static constexpr Node chunk = 4096;

  /// Siblings form a search tree on the bits of their letters, so that no alphabet is too large.
  /// The root is nobody's child, and stands for none.
  struct Draft {
    Node child = Trie::root;
    Node siblings[2] = {Trie::root, Trie::root};
    std::uint32_t letter : 31 = 0;
    std::uint32_t is_word : 1 = 0;
  };

  struct Group {
    std::vector<std::uint8_t> bytes;
    std::size_t used = 0;
  };

  Draft& draft(Node node) { return drafts_[node / chunk][node % chunk]; }

  Node make(Letter letter) {
    if (size_ % chunk == 0) {
      if (size_ > Trie::none - chunk) throw LimitError(Limit::capacity, "a trie holds fewer than 2^32 nodes");
      drafts_.push_back(budget_.array<Draft>(chunk));
    }
    draft(size_).letter = letter & 0x7FFFFFFFU;
    return size_++;
  }

  /// True in a run of words that begin differently, once the trie has outgrown the cache.
  bool is_scattered(WordView word) {
    if (word.size() < group_letters || word.size() > 255 || size_ < 4 * chunk) return false;
    const std::uint64_t start = std::uint64_t{word[0]} << 32 | word[1];
    disorder_ = disorder_ * 3 / 4 + (std::exchange(last_start_, start) != start ? 64 : 0);
    return disorder_ >= 160;
  }

  void insert(WordView word) {
    if (path_is_closed_ && word.starts_with(path_letters_)) return;
    std::size_t depth = 0;
    const std::size_t known = std::min(word.size(), path_letters_.size());
    while (depth < known && path_letters_[depth] == word[depth]) ++depth;
    if (path_.size() <= word.size()) path_.resize(word.size() + 1);
    Node node = path_[depth];
    path_is_closed_ = keep_ == Keep::shortest;
    while (depth < word.size() && !(path_is_closed_ && draft(node).is_word)) {
      node = extend(node, word[depth]);
      path_[++depth] = node;
    }
    path_letters_ = word.substr(0, depth);
    mark_word(node);
  }

  /// Stores the word as its length and a byte for each letter, if it fits that form.
  bool set_aside(WordView word) {
    if (groups_.empty()) {
      groups_.resize(1024);
      codes_.resize(0x2000);
    }
    std::uint32_t hash = 0;
    for (const Letter letter : word.substr(0, group_letters)) hash = (hash + letter) * 0x9E3779B1U;
    Group& group = groups_[hash >> 22];
    const std::size_t end = group.used + 1 + word.size();
    if (end > group.bytes.size()) {
      budget_.reserve(group.bytes, end + end / 4 + 256);
      group.bytes.resize(group.bytes.capacity());
    }
    std::uint8_t* at = group.bytes.data() + group.used;
    detail::prefetch(at + std::min<std::size_t>(64, group.bytes.size() - group.used));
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
    for (; code != end && !(keep_ == Keep::shortest && draft(node).is_word); ++code)
      node = extend(node, coded_[*code]);
    return node;
  }

  void insert_set_aside() {
    // A group has few different beginnings, and the search among siblings is longest there.
    std::vector<std::pair<std::uint32_t, Node>> starts(groups_.size());
    for (Group& group : groups_) {
      for (const std::uint8_t* at = group.bytes.data(); at != group.bytes.data() + group.used;
           at += 1 + *at) {
        budget_.tick();
        std::uint32_t start = 0;
        std::memcpy(&start, at + 1, group_letters);
        auto& [known, node] = starts[start * 0x9E3779B1U >> 22];
        if (std::exchange(known, start) != start) node = descend(Trie::root, at + 1, at + 1 + group_letters);
        mark_word(descend(node, at + 1 + group_letters, at + 1 + *at));
      }
      budget_.discard(group.bytes);
    }
  }

  Keep keep_;
  detail::Budget budget_;
  std::vector<std::vector<Draft>> drafts_;  // in chunks, so that growth moves nothing
  Node size_ = 0;

  // The last word's letters and nodes; closed if every word that begins with them is dropped.
  Word path_letters_;
  std::vector<Node> path_;
  bool path_is_closed_ = false;

  std::uint64_t last_start_ = 0;
  unsigned disorder_ = 0;  // of 256: a running share of the words that began unlike the one before
  std::vector<Group> groups_;
  std::vector<std::uint8_t> codes_;  // by letter; 0 until it is met
  Word coded_ = Word(1, 0);          // by code
};

}  // namespace lastmove
