// Solves a game whose positions fall into layers by ply: forwards to list the layers, backwards to solve
// them. Only the keys of unfinished positions are kept. They are sorted into shards by hash, so that each
// shard's table fits the cache and belongs to one thread.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <utility>
#include <vector>

#include "lastmove/core/detail/flat_map.hpp"
#include "lastmove/core/detail/keys.hpp"
#include "lastmove/core/detail/threads.hpp"

namespace lastmove::detail {

/// `count(thread, position, result)` is called once for each position.
template <class G, class Count>
class LayerSweep {
  using Position = PositionOf<G>;
  using Key = KeyOf<G>;

 public:
  LayerSweep(const G& game, unsigned threads, const Limits& limits, Count count)
      : game_(game), threads_(threads), budget_(limits), count_(std::move(count)) {}

  void run(const Position& start) {
    if (const auto result = ending_of(game_, start)) return count_(0, start, *result);
    layers_.push_back({{key_of(game_, start)}});
    while (offsets_of(layers_.back()).back() > 0) layers_.push_back(layer_after(layers_.back()));
    for (Results later; layers_.size() > 1; layers_.pop_back()) {
      Results solved = solve(layers_[layers_.size() - 2], layers_.back(), later);
      for (auto& shard : layers_.back()) discard_keys(shard);
      budget_.release(later.size());
      later = std::move(solved);
    }
  }

 private:
  using Layer = std::vector<std::vector<Key>>;
  using Results = std::vector<std::atomic<Result>>;
  /// For each thread, what it sends to each shard.
  template <class T>
  using Post = std::vector<std::vector<std::vector<T>>>;
  static constexpr std::size_t keys_per_shard = 8192;

  struct Question {
    Key key;
    std::size_t asker;
  };

  Position position_of(const Key& key) const {
    const auto state = [&](const auto& own) -> typename G::State {
      if constexpr (HasKey<G>) {
        return game_.from_key(own);
      } else {
        return own;
      }
    };
    if constexpr (PartisanGame<G>) {
      return {state(key.first), key.second};
    } else {
      return state(key);
    }
  }

  /// Mixed once more, since the tables within the shards use the same hash.
  static std::size_t shard_of(const Key& key, std::size_t shards) {
    return static_cast<std::size_t>((hash_of(hash_of(key)) >> 32) * shards >> 32);
  }

  static std::vector<std::size_t> offsets_of(const Layer& layer) {
    std::vector<std::size_t> offsets{0};
    for (const auto& shard : layer) offsets.push_back(offsets.back() + shard.size());
    return offsets;
  }

  Layer layer_after(const Layer& layer) {
    Layer next(std::min<std::size_t>(offsets_of(layer).back() / keys_per_shard + 1, 1024));
    Post<Key> post(threads_, Layer(next.size()));
    for_each_shard(layer, [&](std::size_t shard, unsigned thread) {
      for (const Key& key : layer[shard]) {
        const Position position = position_of(key);
        for_each_move(game_, position, [&](const auto&, const Position& child) {
          if (game_.ply(state_of<G>(child)) != game_.ply(state_of<G>(position)) + 1)
            throw RulesError("a move does not raise ply() by one. Mend that hook, or leave it out");
          Key reached = key_of(game_, child);
          auto& box = post[thread][shard_of(reached, next.size())];
          send(box, std::move(reached));
        });
      }
    });
    for_each_shard(next, [&](std::size_t shard, unsigned thread) {
      Budget small;
      FlatMap<Key, bool> distinct;
      for (auto& boxes : post)
        for (const Key& key : boxes[shard]) distinct.intern(key, small);
      std::vector<Key> unfinished;
      for (std::uint32_t id = 0; id < distinct.size(); ++id) {
        const Position position = position_of(distinct[id].key);
        if (const auto result = ending_of(game_, position)) {
          count_(thread, position, *result);
        } else {
          unfinished.push_back(std::move(distinct[id].key));
        }
      }
      const std::lock_guard lock(mutex_);
      for (auto& boxes : post) budget_.discard(boxes[shard]);
      budget_.reserve(next[shard], unfinished.size());
      for (const Key& key : unfinished) budget_.charge(heap_bytes(key));
      next[shard].assign(unfinished.begin(), unfinished.end());
      budget_.spent.positions += distinct.size();
    });
    return next;
  }

  Results solve(const Layer& layer, const Layer& next, const Results& later) {
    const auto offsets = offsets_of(layer);
    const auto next_offsets = offsets_of(next);
    budget_.charge(offsets.back());
    Results results(offsets.back());
    Post<Question> post(threads_, std::vector<std::vector<Question>>(next.size()));
    for_each_shard(layer, [&](std::size_t shard, unsigned thread) {
      std::vector<Key> open;
      for (std::size_t at = 0; at < layer[shard].size(); ++at) {
        open.clear();
        const Result best = best_ending(position_of(layer[shard][at]), open);
        results[offsets[shard] + at].store(best, std::memory_order_relaxed);
        if (best == Result::win) continue;
        for (const Key& key : open)
          send(post[thread][shard_of(key, next.size())], {key, offsets[shard] + at});
      }
    });
    for_each_shard(next, [&](std::size_t shard, unsigned) {
      Budget small;
      FlatMap<Key, Result> known;
      for (const Key& key : next[shard])
        known.add(key, hash_of(key), later[next_offsets[shard] + known.size()], small);
      for (auto& boxes : post)
        for (const Question& question : boxes[shard]) answer(question, known, results);
      const std::lock_guard lock(mutex_);
      for (auto& boxes : post) budget_.discard(boxes[shard]);
    });
    for_each_shard(layer, [&](std::size_t shard, unsigned thread) {
      for (std::size_t at = 0; at < layer[shard].size(); ++at)
        count_(thread, position_of(layer[shard][at]), results[offsets[shard] + at].load());
    });
    return results;
  }

  /// The best result among the moves that end the game. The keys of the other moves go to `open`.
  Result best_ending(const Position& position, std::vector<Key>& open) const {
    Result best = Result::loss;
    const auto stuck = expand(game_, position, [&](const auto&, const Position& child) {
      if (const auto result = ending_of(game_, child)) {
        best = std::max(best, -*result);
      } else {
        open.push_back(key_of(game_, child));
      }
    });
    return stuck.value_or(best);
  }

  static void answer(const Question& question, const FlatMap<Key, Result>& known, Results& results) {
    const auto id = known.find(question.key);
    if (id == known.none)
      throw RulesError("from_key() or moves() is not consistent. Run lastmove::check_game");
    const Result option = -known[id].value;
    if (option == Result::loss) return;
    std::atomic<Result>& best = results[question.asker];
    for (Result seen = best.load(); seen < option && !best.compare_exchange_weak(seen, option);) {
    }
  }

  template <class T>
  void send(std::vector<T>& box, std::type_identity_t<T> item) {
    if (box.size() == box.capacity()) {
      const std::lock_guard lock(mutex_);
      budget_.reserve(box, box.size() + box.size() / 2 + keys_per_shard / threads_);
    }
    box.push_back(std::move(item));
  }

  void discard_keys(std::vector<Key>& keys) {
    for (const Key& key : keys) budget_.release(heap_bytes(key));
    budget_.discard(keys);
  }

  void for_each_shard(const Layer& layer, auto work) {
    for_each_task(threads_, layer.size(), [&](std::size_t shard, unsigned thread) {
      if (thread == 0) {
        const std::lock_guard lock(mutex_);
        budget_.poll();
      }
      work(shard, thread);
    });
  }

  const G& game_;
  unsigned threads_;
  std::mutex mutex_;  // guards the budget
  Budget budget_;
  Count count_;
  std::vector<Layer> layers_;
};

}  // namespace lastmove::detail
