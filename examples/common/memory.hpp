// The programs' allocator: it holds the whole process to --memory, and asks for large pages for large tables.
#pragma once

#include <cstddef>

namespace app {

inline constexpr std::size_t no_cap = ~std::size_t{0};

/// Past the cap, `new` throws std::bad_alloc. Returns the cap before.
std::size_t cap_memory(std::size_t bytes);
std::size_t memory_in_use();
std::size_t physical_memory();

}  // namespace app
