// Fold: the value of a position from the values of its moves, under a policy, each position once.
// Time is linear in the moves that can be reached; memory is linear in the positions (for a tree, the depth).
// docs/minimax.md says what a policy has.
#pragma once

#include "lastmove/core/detail/memo.hpp"
#include "lastmove/solvers/detail/fold_class.hpp"
#include "lastmove/solvers/detail/sweep.hpp"
#include "lastmove/solvers/detail/walk.hpp"
