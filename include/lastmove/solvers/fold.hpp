// Fold: the value of a position from the values of its moves, under a policy, each position once.
// Time is linear in the moves that can be reached; memory is linear in the positions (for a tree, the depth).
//
// A policy has a default-constructible `Value` and these calls:
//   Value at_end(game, position, Result)          play is over, with this result for the player to move
//   Value through(game, position, move, Value)    what a move is worth, given the value of where it leads
//   void merge(Value& sofar, Value option)        optional, in move order; the default keeps the greatest
//   Value finish(Value merged)                    optional, once for a position that has moves
//   static constexpr Value worst                  optional, for speed: merging it changes nothing
#pragma once

#include "lastmove/core/memo.hpp"
#include "lastmove/solvers/detail/fold_class.hpp"
#include "lastmove/solvers/detail/sweep.hpp"
#include "lastmove/solvers/detail/walk.hpp"
