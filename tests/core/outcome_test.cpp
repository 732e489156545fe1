#include "lastmove/core/outcome.hpp"

#include "support/catch.hpp"

using lastmove::Outcome;

TEST_CASE("outcomes are ordered for the player to move") {
  CHECK(Outcome::win(1) > Outcome::win(3));
  CHECK(Outcome::win(Outcome::max_plies) > Outcome::draw());
  CHECK(Outcome::draw() > Outcome::loss(Outcome::max_plies));
  CHECK(Outcome::loss(4) > Outcome::loss(2));
}

TEST_CASE("a move turns the outcome round and adds a ply") {
  STATIC_REQUIRE((-Outcome::loss(2)).delayed() == Outcome::win(3));
  CHECK((-Outcome::win(0)).delayed() == Outcome::loss(1));
  CHECK((-Outcome::draw()).delayed() == Outcome::draw());
  CHECK_FALSE(Outcome::draw().plies());
  CHECK(to_string(Outcome::loss(4)) == "loss in 4");
}

TEST_CASE("a distance out of range is an error, not a draw") {
  CHECK_THROWS_AS(Outcome::win(Outcome::max_plies).delayed(), lastmove::LimitError);
  CHECK_THROWS_AS(Outcome::loss(-1), lastmove::LimitError);
}
