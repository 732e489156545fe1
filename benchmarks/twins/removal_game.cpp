// Removal Game as a contestant writes it by hand: one row of margins, overwritten for each length.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
  std::size_t n = 0;
  std::cin >> n;
  std::vector<std::int64_t> a(n);
  std::vector<std::int64_t> margin(n + 1);
  std::int64_t sum = 0;
  for (auto& x : a) std::cin >> x, sum += x;
  for (std::size_t length = 1; length <= n; ++length)
    for (std::size_t l = 0; l + length <= n; ++l)
      margin[l] = std::max(a[l] - margin[l + 1], a[l + length - 1] - margin[l]);
  std::cout << (sum + margin[0]) / 2 << '\n';
}
