// TrieBuilder: takes words in any order, with repeats, in time linear in their letters.
// It is fastest on a nearly sorted list, where a word shares most of its path with the one before.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "lastmove/core/limits.hpp"
#include "lastmove/words/trie.hpp"

namespace lastmove {

/// `shortest` drops each word that begins with another: the prefix game ends before it can be reached.
enum class Keep { all, shortest };

namespace detail {
class BulkTrieBuilder;
}

class TrieBuilder {
 public:
  using Node = Trie::Node;

  explicit TrieBuilder(Keep keep = Keep::all, Limits limits = {}) : keep_(keep), budget_(std::move(limits)) {
    make(0);
  }

  void add(WordView word) {
    budget_.tick();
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
  friend class detail::BulkTrieBuilder;

  static constexpr Node chunk = 4096;

  /// Siblings form a search tree on the bits of their letters, so that no alphabet is too large.
  /// The root is nobody's child, and stands for none.
  struct Draft {
    Node child = Trie::root;
    Node siblings[2] = {Trie::root, Trie::root};
    std::uint32_t letter : 31 = 0;
    std::uint32_t is_word : 1 = 0;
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

  Keep keep_;
  detail::Budget budget_;
  std::vector<std::vector<Draft>> drafts_;  // in chunks, so that growth moves nothing
  Node size_ = 0;

  // The last word's letters and nodes; closed if every word that begins with them is dropped.
  Word path_letters_;
  std::vector<Node> path_;
  bool path_is_closed_ = false;
};

}  // namespace lastmove
