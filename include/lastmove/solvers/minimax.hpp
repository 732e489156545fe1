// Minimax: the winner wins as fast as possible, the loser loses as late as possible, and remaining ties go
// to the earliest move. Visits each reachable position once and keeps its table between calls.
#pragma once

#include "lastmove/solvers/detail/minimax_class.hpp"
#include "lastmove/solvers/fold.hpp"
