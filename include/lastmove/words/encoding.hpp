// The encodings that a text file may have, and their names.
#pragma once

#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>

#include "lastmove/core/detail/quote.hpp"
#include "lastmove/core/error.hpp"

namespace lastmove {

/// `unicode` is UTF-8, or UTF-16 or UTF-32 as the first bytes show.
enum class Encoding {
  unicode,
  cp1250,
  cp1251,
  cp1252,
  koi8_r,
  iso_8859_1,
  iso_8859_2,
  iso_8859_3,
  iso_8859_4,
  iso_8859_5,
  iso_8859_7,
  iso_8859_9,
  iso_8859_10,
  iso_8859_13,
  iso_8859_14,
  iso_8859_15,
  koi8_u,
  cp1253,
  cp1254,
  cp1257
};

namespace detail {

inline constexpr std::string_view code_page_list =
    "cp1250 to cp1254, cp1257, koi8-r, koi8-u, or iso-8859-N for N = 1 to 5, 7, 9, 10 or 13 to 15";

}  // namespace detail

/// Takes the usual spellings, such as windows-1251, ISO8859-2 and latin2.
inline Encoding encoding_named(std::string_view name) {
  // In the order of Encoding.
  constexpr std::string_view names[] = {"utf8",   "1250",   "1251",  "1252",  "koi8r", "88591",  "88592",
                                        "88593",  "88594",  "88595", "88597", "88599", "885910", "885913",
                                        "885914", "885915", "koi8u", "1253",  "1254",  "1257"};
  std::string plain;
  for (const char c : name)
    if (c != '-' && c != '_' && c != ' ')
      plain += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  for (const std::string_view prefix : {"microsoft", "windows", "cp", "iso"})
    if (plain.starts_with(prefix)) plain.erase(0, prefix.size());
  if (plain == "utf16" || plain == "utf32") return Encoding::unicode;
  if (plain == "latin1") return Encoding::iso_8859_1;
  if (plain == "latin2") return Encoding::iso_8859_2;
  if (plain == "latin9") return Encoding::iso_8859_15;
  for (std::size_t at = 0; at < std::size(names); ++at)
    if (plain == names[at]) return static_cast<Encoding>(at);
  throw InputError("the encoding " + detail::quote(name) + " is not supported. Use utf-8, " +
                   std::string(detail::code_page_list) + "; or convert the file to UTF-8");
}

}  // namespace lastmove
