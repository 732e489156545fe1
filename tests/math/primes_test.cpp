#include "lastmove/math/primes.hpp"

#include <vector>

#include "lastmove/math/random.hpp"
#include "support/catch.hpp"

using lastmove::Factors;
using lastmove::is_prime;
using Powers = std::vector<lastmove::PrimePower>;

namespace {

Powers factors(std::uint64_t n) {
  const Factors found(n);
  return {found.begin(), found.end()};
}

Powers by_trial_division(std::uint64_t n) {
  Powers powers;
  for (std::uint64_t divisor = 2; divisor * divisor <= n; ++divisor) {
    if (n % divisor == 0) powers.push_back({divisor, 0});
    for (; n % divisor == 0; n /= divisor) ++powers.back().exponent;
  }
  if (n > 1) powers.push_back({n, 1});
  return powers;
}

}  // namespace

TEST_CASE("factoring agrees with trial division") {
  lastmove::Random random(2);
  for (std::uint64_t round = 1; round < 6000; ++round) {
    const std::uint64_t n = round < 3000 ? round : 1 + (random.next() >> (28 + round % 18));
    const Powers expected = by_trial_division(n);
    REQUIRE(factors(n) == expected);
    REQUIRE(is_prime(n) == (expected == Powers{{n, 1}}));
  }
}

TEST_CASE("strong pseudoprimes are composite") {
  for (const std::uint64_t n :
       std::vector<std::uint64_t>{2047, 1373653, 25326001, 3215031751, 4759123141, 2152302898747,
                                  3474749660383, 341550071728321, 3825123056546413051})
    CHECK_FALSE(is_prime(n));
  CHECK(factors(3825123056546413051) == Powers{{149491, 1}, {747451, 1}, {34233211, 1}});
}

TEST_CASE("powers of large primes, and the largest numbers") {
  CHECK(factors(4294967291ULL * 4294967291ULL) == Powers{{4294967291, 2}});
  CHECK(factors(4294967291ULL * 4294967279ULL) == Powers{{4294967279, 1}, {4294967291, 1}});
  CHECK(factors(2642239ULL * 2642239 * 2642239) == Powers{{2642239, 3}});
  for (std::uint64_t prime = 1031; prime < 7000; prime += 2)
    if (is_prime(prime)) REQUIRE(factors(prime * prime * prime * prime * prime) == Powers{{prime, 5}});
  CHECK(factors(UINT64_MAX) == Powers{{3, 1}, {5, 1}, {17, 1}, {257, 1}, {641, 1}, {65537, 1}, {6700417, 1}});
  STATIC_REQUIRE(is_prime(UINT64_MAX - 58));
  STATIC_REQUIRE(Factors(614889782588491410).divisor_count() == 1 << 15);
  STATIC_REQUIRE(lastmove::floor_sqrt(UINT64_MAX) == UINT32_MAX);
}

TEST_CASE("the portable wide product agrees with the native one") {
  lastmove::Random random(3);
  for (int round = 0; round < 1000; ++round) {
    const std::uint64_t a = random.next();
    const std::uint64_t b = random.next();
    REQUIRE(lastmove::detail::multiply_by_halves(a, b).high == lastmove::detail::multiply_wide(a, b).high);
  }
  STATIC_REQUIRE(lastmove::detail::multiply_by_halves(UINT64_MAX, UINT64_MAX).high == UINT64_MAX - 1);
}
