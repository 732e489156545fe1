// A table's empty cells hold an unlikely bit pattern, so that a look-up seldom has to read their flags.
#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

namespace lastmove::detail {

template <class Value>
concept TakesFiller = (sizeof(Value) == 4 || sizeof(Value) == 8) && !std::is_enum_v<Value> &&
                      (std::has_unique_object_representations_v<Value> || std::is_floating_point_v<Value>);

template <class Value>
inline constexpr auto filler_bits =
    static_cast<std::conditional_t<sizeof(Value) == 4, std::uint32_t, std::uint64_t>>(0x8085'8585'8085'8585U);

template <class Value>
Value filler() {
  if constexpr (TakesFiller<Value>) {
    return std::bit_cast<Value>(filler_bits<Value>);
  } else {
    return Value{};
  }
}

template <class Value>
bool is_filled(const Value& value, const auto& flag) {
  if constexpr (TakesFiller<Value>)
    if (std::bit_cast<std::remove_const_t<decltype(filler_bits<Value>)>>(value) != filler_bits<Value>)
        [[likely]]
      return true;
  return flag;
}

}  // namespace lastmove::detail
