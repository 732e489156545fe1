#include "lastmove/games/word_battle/letter_lines.hpp"  // the path of release 1.0
