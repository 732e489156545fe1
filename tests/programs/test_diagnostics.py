"""A type that is not a game gives one short compiler error."""
import re
import subprocess

from harness import COMPILER, SOURCE, ProgramTest

TYPES = "using State = int; using Move = int;"


class Diagnostics(ProgramTest):
    def errors(self, body, solve="lastmove::Minimax{Mine{}}.outcome(3)"):
        source = f"""#include <lastmove/solvers/minimax.hpp>
                     #include <lastmove/solvers/points.hpp>
                     struct Mine {{ {body} }};
                     int main() {{ {solve}; }}"""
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

    def test_a_hook_of_the_wrong_form_is_named(self):
        moves = TYPES + "void moves(State n, auto&& play) const { if (n) play(%s); }"
        for body, advice in [(moves % "1, 0" + "bool misere(State) const { return true; }", "bool misere() const"),
                             (moves % "1, 0" + "static bool misere(State) { return false; }", "bool misere() const"),
                             (moves % "1, 0" + "lastmove::Result ending(State) const { return {}; }", "optional"),
                             (moves % "0", "play(move, next)"), (moves % "1, 0, 0", "Sum")]:
            self.assertRegex(self.errors(body), "lastmove: .*" + re.escape(advice))
        self.assertIn("ByPointDifference<double>",
                      self.errors(moves % "1, 0" + "double points(State, Move) const { return 0.5; }",
                                  "lastmove::Minimax{Mine{}, lastmove::ByPointDifference{}}.value(3)"))
