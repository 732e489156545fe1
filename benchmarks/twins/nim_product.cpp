// Nim Product as a contestant writes it by hand: Karatsuba's method, down to a table of bytes.
#include <cstdio>

using Word = unsigned long long;
unsigned char table[256][256];

template <int Bits, int Known>
Word product(Word a, Word b) {
  if constexpr (Bits == Known) {
    return Known == 1 ? a & b : table[a][b];
  } else {
    constexpr int half = Bits / 2;
    constexpr Word mask = (1ULL << half) - 1;
    const Word low = product<half, Known>(a & mask, b & mask);
    const Word high = product<half, Known>(a >> half, b >> half);
    const Word cross = product<half, Known>((a ^ a >> half) & mask, (b ^ b >> half) & mask);
    return (cross ^ low) << half ^ low ^ product<half, Known>(high, 1ULL << (half - 1));
  }
}

int main() {
  for (Word a = 0; a < 256; ++a)
    for (Word b = 0; b < 256; ++b) table[a][b] = static_cast<unsigned char>(product<8, 1>(a, b));
  int tests = 0;
  if (std::scanf("%d", &tests) != 1) return 1;
  for (Word a = 0, b = 0; tests-- > 0 && std::scanf("%llu %llu", &a, &b) == 2;)
    std::printf("%llu\n", product<64, 8>(a, b));
}
