// Turns a user's key into a value that a table can keep: references and views would dangle, so they are
// copied.
#pragma once

#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "lastmove/core/detail/same.hpp"

namespace lastmove::detail {

template <class T>
constexpr bool borrows() {
  if constexpr (View<T>) {
    return true;
  } else if constexpr (Sequence<T>) {
    return borrows<ItemOf<T>>();
  } else if constexpr (TupleLike<T> || Struct<T>) {
    const auto any = []<class... Fields>(const Fields&...) {
      return std::bool_constant<(borrows<Fields>() || ...)>();
    };
    if constexpr (decltype(with_fields(std::declval<const T&>(), any))::value) {
      return true;
    } else if constexpr (TupleLike<T>) {
      return []<std::size_t... I>(std::index_sequence<I...>) {
        return (std::is_reference_v<std::tuple_element_t<I, T>> || ...);
      }(std::make_index_sequence<std::tuple_size_v<T>>{});
    } else {
      return !std::is_copy_assignable_v<T>;  // it holds a reference
    }
  } else {
    return false;
  }
}

template <class Given>
constexpr auto storable(Given&& value) {
  using T = std::remove_cvref_t<Given>;
  if constexpr (!borrows<T>() && !std::is_array_v<T>) {
    return std::forward<Given>(value);
  } else if constexpr (Sequence<T>) {
    std::vector<decltype(storable(*std::begin(value)))> items;
    items.reserve(static_cast<std::size_t>(std::distance(std::begin(value), std::end(value))));
    for (const auto& item : value) items.push_back(storable(item));
    return items;
  } else {
    return with_fields(value, [](const auto&... fields) { return std::make_tuple(storable(fields)...); });
  }
}

}  // namespace lastmove::detail
