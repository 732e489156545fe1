#include "lastmove/math/random.hpp"

#include <array>

#include "support/catch.hpp"

TEST_CASE("the generator gives SplitMix64's known sequence") {
  lastmove::Random random(1234567);
  CHECK(random.next() == 6457827717110365317U);
  CHECK(random.next() == 3203168211198807973U);
  CHECK(random.next() == 9817491932198370423U);
}

TEST_CASE("a bound near 2^64 favours no third") {
  lastmove::Random random(1);
  std::array<int, 3> thirds{};
  for (int draw = 0; draw < 30000; ++draw) ++thirds.at(random.below(std::uint64_t{3} << 62) >> 62);
  for (const int count : thirds) CHECK((count > 9600 && count < 10400));
}
