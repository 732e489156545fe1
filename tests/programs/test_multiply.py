from harness import ProgramTest


class Multiply(ProgramTest):
    def test_one_number(self):
        self.has(self.json("multiply", 12), winner=1, safe_moves=9)
        self.has(self.json("multiply", 2**64 - 1), winner=1, safe_moves=2**64 - 65)
        self.assertRegex(self.text("multiply", 36), r"(?s)2\^2 x 3\^2 has 9 divisors.*in all +32.*player 2 wins")

    def test_many_numbers(self):
        self.has(self.json("multiply", "--range", 1, 1000), first=379, second=621)
        self.assertEqual(self.text("multiply", "--range", 2, 4, "--list"), "2 1\n3 2\n4 1\n")
        self.assertEqual(self.text("multiply", "-", stdin="2\r\n3 4"), "2 1\n3 2\n4 1\n")
        self.refuses("--timeout", "multiply", "--range", 1, 2**64 - 1, "--timeout", 0.05, status=3)

    def test_bad_numbers(self):
        for n in (0, -5, "ten", "1.5", "0x10", 2**64):
            self.refuses("whole number from 1", "multiply", n)
            self.refuses("whole number from 1", "i511", stdin=str(n))
        self.refuses("end of --range", "multiply", "--range", 9, 3)
        self.refuses("line 2", "multiply", "-", stdin="3\nx\n")
        self.refuses("either N or --range", "multiply")

    def test_a_game_with_mistakes(self):
        game = self.terminal("multiply", 4, "--play")
        for line, reply in [("9", "from 1 to 4"), ("2", "computer says 1"), ("2", "has been said"),
                            ("3", r"4 x 1 = 4\. You win")]:
            game.expect("Your number:")
            game.type(line)
            game.expect(reply)
        self.assertEqual(game.status(), 0)

    def test_a_player_with_no_number_loses(self):
        self.assertIn("The computer wins", self.text("multiply", 1, "--play", "--player", 2))
