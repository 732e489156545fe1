// FragmentIndex: every run of letters that occurs inside a word, with its extensions at both ends.
// Takes about 25 bytes a fragment. Building sorts, for each length, the places where a fragment ends.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "lastmove/core/limits.hpp"
#include "lastmove/words/trie.hpp"

namespace lastmove {

class FragmentIndex {
 public:
  using Node = Trie::Node;

  explicit FragmentIndex(const Trie& words, Limits limits = {}) {
    detail::Budget budget(std::move(limits));
    collect_fragments(words, budget);
    mark_words(words, budget);
    link_left_extensions(budget);
    link_reversals(budget);
  }

  /// A node's children add a letter on the right. `is_word` holds for the whole words.
  const Trie& fragments() const { return trie_; }

  /// The fragments that add a letter on the left, in alphabet order.
  std::span<const Node> left_extensions(Node fragment) const {
    return {lefts_.data() + first_lefts_[fragment], lefts_.data() + first_lefts_[fragment + 1]};
  }

  /// The fragment read backwards, or Trie::none if that is inside no word.
  Node reversed(Node fragment) const { return reversals_[fragment]; }

 private:
  /// A fragment's occurrences are the nodes of `words` at which it ends; their children extend it.
  void collect_fragments(const Trie& words, detail::Budget& budget) {
    auto ends = budget.array<Node>(words.size());
    for (Node node = 0; node < ends.size(); ++node) ends[node] = node;
    std::vector<Node> next_ends;
    budget.reserve(next_ends, words.size());
    std::vector<std::uint64_t> steps;  // a letter, and the node that it leads to
    // Until a fragment's turn comes, its place in `first_children_` holds its number of occurrences.
    auto& counts = trie_.first_children_ = {static_cast<Node>(words.size())};
    std::size_t at = 0;
    for (Node fragment = 0; fragment < counts.size(); ++fragment) {
      budget.tick();
      if (at == ends.size()) {
        ends.swap(next_ends);
        next_ends.clear();
        at = 0;
      }
      steps.clear();
      for (Node left = std::exchange(counts[fragment], static_cast<Node>(counts.size())); left > 0;
           --left, ++at) {
        if (at + 16 < ends.size()) detail::prefetch(&words.first_children_[ends[at + 16]]);
        if (at + 8 < ends.size()) detail::prefetch(words.letters_.data() + words.first_child(ends[at + 8]));
        for (Node next = words.first_child(ends[at]); next != words.children_end(ends[at]); ++next)
          budget.push(steps, std::uint64_t{words.letter(next)} << 32 | next);
      }
      std::sort(steps.begin(), steps.end());
      for (std::size_t step = 0; step < steps.size(); ++step) {
        const auto letter = static_cast<Letter>(steps[step] >> 32);
        if (step == 0 || letter != trie_.letters_.back()) add_fragment(fragment, letter, budget);
        ++counts.back();
        next_ends.push_back(static_cast<Node>(steps[step]));
      }
    }
    budget.push(counts, static_cast<Node>(counts.size()));
    budget.discard(ends);
    budget.discard(next_ends);
    budget.discard(steps);
  }

  void add_fragment(Node parent, Letter letter, detail::Budget& budget) {
    if (trie_.size() == Trie::none - 1)
      throw LimitError(Limit::capacity, "an index holds fewer than 2^32 fragments");
    budget.push(trie_.first_children_, 0);
    budget.push(trie_.parents_, parent);
    budget.push(trie_.letters_, letter);
  }

  void mark_words(const Trie& words, detail::Budget& budget) {
    trie_.words_ = budget.array<std::uint8_t>(trie_.size());
    auto images = budget.array<Node>(words.size());
    for (Node node = 1; node < words.size(); ++node) {
      budget.tick();
      images[node] = trie_.child(images[words.parent(node)], words.letter(node));
      trie_.words_[images[node]] = words.is_word(node);
    }
    budget.discard(images);
  }

  void link_left_extensions(detail::Budget& budget) {
    auto tails = budget.array<Node>(trie_.size());  // each fragment without its first letter
    first_lefts_ = budget.array<Node>(trie_.size() + 2);
    for (Node node = 1; node < trie_.size(); ++node) {
      budget.tick();
      if (const Node parent = trie_.parent(node); parent != Trie::root)
        tails[node] = trie_.child(tails[parent], trie_.letter(node));
      ++first_lefts_[tails[node] + 2];
    }
    for (std::size_t at = 1; at < first_lefts_.size(); ++at) first_lefts_[at] += first_lefts_[at - 1];
    lefts_ = budget.array<Node>(trie_.size());
    for (Node node = 1; node < trie_.size(); ++node) lefts_[first_lefts_[tails[node] + 1]++] = node;
    budget.discard(tails);
  }

  void link_reversals(detail::Budget& budget) {
    reversals_ = budget.array<Node>(trie_.size(), Trie::none);
    reversals_[Trie::root] = Trie::root;
    for (Node node = 1; node < trie_.size(); ++node) {
      budget.tick();
      if (reversals_[trie_.parent(node)] == Trie::none) continue;
      Node backwards = Trie::root;
      for (Node rest = node; rest != Trie::root && backwards != Trie::none; rest = trie_.parent(rest))
        backwards = trie_.child(backwards, trie_.letter(rest));
      reversals_[node] = backwards;
    }
  }

  Trie trie_;
  std::vector<Node> first_lefts_;
  std::vector<Node> lefts_;
  std::vector<Node> reversals_;
};

}  // namespace lastmove
