// The picture of `heaps values --svg`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace heaps {

/// A dot for each heap's nimber. Dots that would fall on one pixel are drawn once, so the size is bounded.
std::string plot(const std::string& title, const std::vector<std::uint32_t>& values);

}  // namespace heaps
