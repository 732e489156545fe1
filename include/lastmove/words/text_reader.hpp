#include "lastmove/words/read_options.hpp"
