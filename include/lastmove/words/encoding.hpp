// The encodings that a text file may have, and their names.
#pragma once

#include <string>
#include <string_view>

#include "lastmove/core/detail/quote.hpp"
#include "lastmove/core/error.hpp"

namespace lastmove {

/// `unicode` is UTF-8, or UTF-16 or UTF-32 as the first bytes show.
enum class Encoding { unicode, cp1250, cp1251, cp1252, koi8_r, iso_8859_1, iso_8859_2 };

/// Takes the usual spellings, such as windows-1251, ISO8859-2 and latin2.
inline Encoding encoding_named(std::string_view name) {
  std::string plain;
  for (const char c : name)
    if (c != '-' && c != '_' && c != ' ')
      plain += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  for (const std::string_view prefix : {"microsoft", "windows", "cp", "iso"})
    if (plain.starts_with(prefix)) plain.erase(0, prefix.size());
  if (plain == "utf8" || plain == "utf16" || plain == "utf32") return Encoding::unicode;
  if (plain == "1250") return Encoding::cp1250;
  if (plain == "1251") return Encoding::cp1251;
  if (plain == "1252") return Encoding::cp1252;
  if (plain == "koi8r") return Encoding::koi8_r;
  if (plain == "88591" || plain == "latin1") return Encoding::iso_8859_1;
  if (plain == "88592" || plain == "latin2") return Encoding::iso_8859_2;
  throw InputError("the encoding " + detail::quote(name) +
                   " is not supported. Use utf-8, cp1250, cp1251, cp1252, koi8-r, iso-8859-1 or iso-8859-2, "
                   "or convert the file to UTF-8");
}

}  // namespace lastmove
