// Makes the first error under an older standard say what is wrong. Every header reaches this one before its
// own code, so it lies in the lowest layer.
#pragma once

#if __cplusplus <= 201703L && (!defined(_MSVC_LANG) || _MSVC_LANG <= 201703L)
#error "lastmove needs C++20: compile with -std=c++20, or /std:c++20 for MSVC"
#endif
