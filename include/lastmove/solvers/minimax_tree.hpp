// Minimax for games with `is_tree` alone. It makes a smaller contest bundle than minimax.hpp.
#pragma once

#include "lastmove/solvers/detail/minimax_class.hpp"
#include "lastmove/solvers/detail/walk.hpp"
