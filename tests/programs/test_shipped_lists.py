"""The shipped lists, --exclude, and games that were saved with the lists of release 1.0.0."""
import random

from harness import SOURCE, ProgramTest

SAVES = SOURCE / "tests/programs/saves"


class ShippedLists(ProgramTest):
    def check(self, language, present, absent):
        words = set(self.json("ghost", "words", language)["words"])
        self.assertEqual(set(present.split()) - words, set())
        self.assertEqual(set(absent.split()) & words, set())

    def test_english(self):
        self.check("en", "donut tech favour favor class assassin cockpit scrape therapist raccoon spice escort suck "
                   "shatter snigger shaggy", "whore whorehouses bitchiest shat faggots wetback rapists arse pis hes")

    def test_russian(self):
        self.check("ru", "деньги люди лыжи шашки пельмени ножницы очки вуз загс команда рубль потребление "
                   "оскорбление страховка хрен сучок херувим", "уаз рено мбайт ти ер жид хач шлюшка выблядок пиздец")


class Exclude(ProgramTest):
    def test_the_game_is_that_of_a_list_without_the_words(self):
        dice = random.Random(1)
        for _ in range(10):
            words = sorted({"".join(dice.choices("abc", k=dice.randint(2, 6))) for _ in range(60)})
            dice.shuffle(words)
            parts = {"all": words, "one": words[:10], "two": words[10:20], "rest": words[20:]}
            for name, part in parts.items():
                self.file(name, "\n".join(part))
            for command in "solve", "strategy":
                self.assertEqual(self.text("ghost", command, "--exclude", "one", "--exclude", "two", "all"),
                                 self.text("ghost", command, "rest"))

    def test_the_file_is_read_with_the_same_letters(self):
        self.file("list", "ёлка\nелка\nдом\nкот\n".encode("cp1251"))
        for encoding in "utf-8", "cp1251":
            command = ["ghost", "words", "list", "--encoding", "cp1251", "--no-names",
                       "--exclude", self.file("out", "Ёлка\nкот\n".encode(encoding))]
            self.has(self.json(*command), words=["дом"])
            self.has(self.json(*command, "--keep-yo"), words=["дом", "елка"])

    def test_bad_files_are_refused(self):
        self.refuses("missing", "ghost", "solve", "--exclude", "missing")
        self.refuses("Give it a file", "ghost", "solve", "--exclude", "-")

    def test_it_overrules_the_personal_list(self):
        command = ["wordbattle", "score", self.file("sheet", "cat\n"), "--exclude", self.file("out", "cat\nat\n"),
                   "--personal", self.file("mine", "cat\n")]
        self.has(self.json(*command)["sheets"][0], score=0)
        self.refuses("--exclude", *command, "--learn", "cat")

    def test_a_saved_game_remembers_it(self):
        self.text("wordbattle", "play", "--size", "1x2", "--dict", self.file("list", "aa\nbb\ncc\n"), "--save", "game",
                  "--exclude", self.file("one", "aa\n"), "--exclude", self.file("two", "bb\n"), stdin="quit\n")
        saved = (self.folder / "game").read_text()
        self.assertTrue(saved.startswith("lastmove wordbattle 2\n"))
        self.assertIn(f"set exclude-2 {self.folder.resolve() / 'two'}\n", saved)
        self.text("wordbattle", "play", "--resume", "game", stdin="a1\nb1\n")
        self.assertIn("called c c\n", (self.folder / "game").read_text())


class FirstRelease(ProgramTest):
    def test_its_games_go_on_as_they_did(self):
        """Release 1.0.0 wrote each `before` file, and made the `after` file of it by the moves."""
        games = sorted(SAVES.glob("*.before"))
        self.assertEqual(len(games), 3)
        for before in games:
            with self.subTest(game=before.stem):
                self.text("wordbattle", before.stem.split("-")[0], "--resume", self.file("game", before.read_bytes()),
                          stdin=before.with_suffix(".moves").read_text())
                self.assertEqual((self.folder / "game").read_text(), before.with_suffix(".after").read_text())
