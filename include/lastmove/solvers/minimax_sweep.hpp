// Minimax for games with `moves_lower_index` alone. It makes a smaller contest bundle than minimax.hpp.
#pragma once

#include "lastmove/solvers/detail/minimax_class.hpp"
#include "lastmove/solvers/detail/sweep.hpp"
