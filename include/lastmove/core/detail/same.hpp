// Exact comparison of states, also of those that have no operator==.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <tuple>
#include <type_traits>
#include <utility>

namespace lastmove::detail {

template <class T>
concept Sequence = requires(const T& items) { items.begin() != items.end(); };
template <class T>
concept TupleLike = requires { std::tuple_size<T>::value; };
template <class T>
concept PlainBytes = std::has_unique_object_representations_v<T>;

/// Looks inside containers itself, since they claim an == even when their items have none.
template <class T>
bool same(const T& a, const T& b) {
  if constexpr (Sequence<T>) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](auto&& x, auto&& y) { return same(x, y); });
  } else if constexpr (TupleLike<T>) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return (same(std::get<I>(a), std::get<I>(b)) && ...);
    }(std::make_index_sequence<std::tuple_size_v<T>>{});
  } else if constexpr (std::equality_comparable<T>) {
    return a == b;
  } else {
    static_assert(PlainBytes<T>, "lastmove: this State needs an operator==, or the game a `key` hook");
    return std::memcmp(&a, &b, sizeof(T)) == 0;
  }
}

template <class T>
concept Comparable = std::equality_comparable<T> || PlainBytes<T>;

}  // namespace lastmove::detail
