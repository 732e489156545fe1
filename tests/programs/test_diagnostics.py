"""A type that is not a game gives one short compiler error."""
import subprocess

from harness import COMPILER, SOURCE, ProgramTest

TYPES = "using State = int; using Move = int;"


class Diagnostics(ProgramTest):
    def errors(self, body):
        source = f"""#include <lastmove/solvers/minimax.hpp>
                     struct Mine {{ {body} }};
                     int main() {{ return lastmove::Minimax{{Mine{{}}}}.outcome(3).is_win(); }}"""
        done = subprocess.run([COMPILER, "-std=c++20", "-fsyntax-only", f"-I{SOURCE}/include", "-xc++", "-"],
                              input=source, capture_output=True, text=True)
        self.assertNotEqual(done.returncode, 0)
        return done.stderr

    def test_what_is_missing_is_named(self):
        for body, missing in [("", "using State"), ("using State = int;", "using Move"), (TYPES, "void moves"),
                              (TYPES + "void moves(State, auto&&) {}", "play) const")]:
            errors = self.errors(body)
            self.assertIn(missing, errors)
            self.assertEqual(errors.count("error:"), 1, errors)
            self.assertLess(len(errors.splitlines()), 45, errors)

    def test_a_hook_that_is_not_const_is_not_ignored(self):
        self.assertIn("ending", self.errors(TYPES + """void moves(State, auto&&) const {}
            std::optional<lastmove::Result> ending(State) { return {}; }"""))
