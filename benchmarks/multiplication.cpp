// The multiplication game beside coreutils' factor, and the sieve beside one n at a time.
#include "lastmove/games/multiplication.hpp"

#include <fstream>

#include "harness.hpp"
#include "lastmove/math/random.hpp"
#include "lastmove/solvers/parity.hpp"

namespace bench {

void add_multiplication() {
  const std::string numbers = scratch_file("numbers");
  std::ofstream file(numbers);
  lastmove::Random random(1);
  for (int count = 0; count < 10'000; ++count) file << random.next() << '\n';
  add("multiply/random-64-bit", process(program("multiply") + " - <" + quoted(numbers)));
  add("factor/random-64-bit", process("factor <" + quoted(numbers)));
  compare({"multiply/random-64-bit", "factor/random-64-bit", ">= 1"});

  add("multiply/range", process(program("multiply") + " --range 1 100000000"));
  add("one-at-a-time/range", in_process([] {
        double first_wins = 0;
        for (std::uint64_t n = 1; n <= 100'000'000; ++n)
          first_wins += lastmove::Parity{lastmove::Multiplication(n)}.winner() == 1;
        return first_wins;
      }));
  compare({"multiply/range", "one-at-a-time/range", ">= 20, in 64 MiB"});
}

}  // namespace bench
