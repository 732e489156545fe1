#include "lastmove/games/word_battle/letter_lines_player.hpp"  // the path of release 1.0
