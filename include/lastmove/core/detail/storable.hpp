// Turns a state or a user's key into a value that a table can hash, compare and keep.
// A struct becomes a tuple of its fields, and references and views become copies, since they would dangle.
#pragma once

#include <cstddef>
#include <functional>
#include <iterator>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "lastmove/core/detail/same.hpp"

namespace lastmove::detail {

template <class T>
concept StdHashable = requires(const T& key) { std::hash<T>{}(key); };
template <class T>
concept View = Sequence<T> && (
                                  requires(T& text) { text.remove_prefix(1); } || requires { T::extent; });

/// With `views`, a view counts too: a state may well point at text that outlives the solver.
template <class T, bool views>
constexpr bool is_storable() {
  if constexpr (std::is_reference_v<T> || (View<T> && !views)) {
    return false;
  } else if constexpr (StdHashable<T>) {
    return true;
  } else if constexpr (Sequence<T>) {
    return is_storable<std::remove_cvref_t<decltype(*std::declval<const T&>().begin())>, views>();
  } else if constexpr (TupleLike<T>) {
    return []<std::size_t... I>(std::index_sequence<I...>) {
      return (is_storable<std::remove_cv_t<std::tuple_element_t<I, T>>, views>() && ...);
    }(std::make_index_sequence<std::tuple_size_v<T>>{});
  } else {
    return PlainBytes<T> || !std::is_aggregate_v<T>;
  }
}

struct AnyField {
  template <class T>
  operator T() const&&;  // NOLINT(google-explicit-constructor)
};

template <class T, class... Fields>
constexpr std::size_t count_fields() {
  if constexpr (sizeof...(Fields) < 9 && requires { T{Fields{}..., AnyField{}}; }) {
    return count_fields<T, Fields..., AnyField>();
  } else {
    return sizeof...(Fields);
  }
}

template <class T>
constexpr auto with_fields(const T& whole, auto take) {
  constexpr std::size_t count = count_fields<T>();
  static_assert(
      count > 0 && count < 9,
      "lastmove: this State cannot be hashed. Give the game `auto key(const State& s) const` that returns "
      "`std::tuple(s.a, s.b)`, or the like");
  // clang-format off
  if constexpr (count == 1) { const auto& [a] = whole; return take(a); }
  if constexpr (count == 2) { const auto& [a, b] = whole; return take(a, b); }
  if constexpr (count == 3) { const auto& [a, b, c] = whole; return take(a, b, c); }
  if constexpr (count == 4) { const auto& [a, b, c, d] = whole; return take(a, b, c, d); }
  if constexpr (count == 5) { const auto& [a, b, c, d, e] = whole; return take(a, b, c, d, e); }
  if constexpr (count == 6) { const auto& [a, b, c, d, e, f] = whole; return take(a, b, c, d, e, f); }
  if constexpr (count == 7) { const auto& [a, b, c, d, e, f, g] = whole; return take(a, b, c, d, e, f, g); }
  if constexpr (count == 8) { const auto& [a, b, c, d, e, f, g, h] = whole; return take(a, b, c, d, e, f, g, h); }
  // clang-format on
}

template <bool views, class Given>
constexpr auto storable(Given&& value) {
  using T = std::remove_cvref_t<Given>;
  if constexpr (is_storable<T, views>()) {
    return std::forward<Given>(value);
  } else if constexpr (Sequence<T>) {
    std::vector<decltype(storable<views>(*value.begin()))> items;
    items.reserve(static_cast<std::size_t>(std::distance(value.begin(), value.end())));
    for (const auto& item : value) items.push_back(storable<views>(item));
    return items;
  } else {
    const auto gather = [](const auto&... fields) { return std::make_tuple(storable<views>(fields)...); };
    if constexpr (TupleLike<T>) {
      return std::apply(gather, value);
    } else {
      return with_fields(value, gather);
    }
  }
}

}  // namespace lastmove::detail
