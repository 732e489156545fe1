import xml.etree.ElementTree as xml

from harness import ProgramTest


class Cgt(ProgramTest):
    def test_values(self):
        self.has(self.json("cgt", "domineering(2x3)"), value="{2|-1/2}", outcome="N", temperature="5/4", mean="3/4")
        for text, value, outcome in [('domineering("..#|..#|...")', "{1/2|-2}", "N"), ("Cram(3x4) + *", "0", "P"),
                                     ('toads("T.TFF")', "^", "L"), ("-1/2", "-1/2", "R"), ("-{1|0}", "{0|-1}", "N"),
                                     ("-domineering(2 x 1)", "-1", "R"), ("1000000000 + *", "1000000000*", "L")]:
            self.has(self.json("cgt", text), value=value, outcome=outcome)
        self.assertRegex(self.text("cgt", "-", stdin="\ufeff1 +\r\n*\r\n"), r"value +1\*")
        self.assertRegex(self.text("cgt", "1", "-", "3"), "value +-2")

    def test_comparisons(self):
        for left, holds in [("^", "!= >= >"), ("v", "!= <= <"), ("*", "!= <>"), ("*+*", "== <= >=")]:
            for sign in "== != <= >= < > <>".split():
                self.assertEqual(self.text("cgt", f"{left} {sign} 0"), "true\n" if sign in holds.split() else "false\n")
        self.has(self.json("cgt", "1 > 0"), value="true", result=True)

    def test_thermograph(self):
        for text in ["{4|{1|-1}}", "*", "4000000000000000000 +- 1"]:
            self.text("cgt", text, "--svg", "graph.svg")
            picture = xml.parse(self.folder / "graph.svg").getroot()
            self.assertIn("temperature " + self.json("cgt", text)["temperature"], picture[-1].text)

    def test_errors_point_at_their_place(self):
        self.refuses(r"character 8: .*\n  1 \+ \{2\|\?\}\n         \^\n", "cgt", "1 + {2|?}")
        self.refuses("character 20", "cgt", "domineering(8x8) + ?")
        self.refuses("1 to 64 cells", "cgt", "cram(9x9)")
        self.refuses("character 2 of the strip", "cgt", "toads(TXF)")
        self.refuses("nesting", "cgt", "-", stdin="{" * 10**6)
        self.refuses("no thermograph", "cgt", "1<2", "--svg", "graph.svg")
        self.refuses("overflows", "cgt", "4000000000000000000 + 4000000000000000000", status=3)

    def test_limits(self):
        for game in ["domineering(8x8)", "cram(7x9)"]:
            self.refuses("time limit", "cgt", game, "--timeout", 0.1, status=3)
            self.refuses("memory", "cgt", game, "--memory", 2, status=3)
