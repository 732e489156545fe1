"""Includes run one way, and the headers use the standard library alone."""
import re
import unittest

from harness import SOURCE

MAY_INCLUDE = {"math": [], "core": ["math"], "values": ["core", "math"], "words": ["core", "math"],
               "solvers": ["values", "core", "math"], "games": ["solvers", "values", "words", "core", "math"]}
ROOT = SOURCE / "include/lastmove"


class Layers(unittest.TestCase):
    def test_includes_run_one_way(self):
        for layer, lower in MAY_INCLUDE.items():
            for header in (ROOT / layer).rglob("*.hpp"):
                for name in re.findall(r'#include [<"](.*)[>"]', header.read_text()):
                    self.assertRegex(name, rf"^(\w+|lastmove/({'|'.join([layer, *lower])})/.*)$", header)
                    self.assertNotIn(name, ["iostream", "format", "ranges"], header)

    def test_one_header_has_all_the_public_ones(self):
        public = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("*/**/*.hpp")}
        self.assertEqual(set(re.findall(r'"lastmove/(.*)"', (ROOT / "lastmove.hpp").read_text())),
                         {name for name in public if "/detail/" not in name})
