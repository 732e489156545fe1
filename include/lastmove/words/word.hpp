// Words as games see them: one element for each letter, however many bytes or characters spell it.
#pragma once

#include <string>
#include <string_view>

#include "lastmove/math/detail/standard.hpp"

namespace lastmove {

/// Never 0. Letters compare in alphabet order; an Alphabet turns text into letters and back.
using Letter = char32_t;
using Word = std::u32string;
using WordView = std::u32string_view;

}  // namespace lastmove
