"""Each C++ block of the manual is a whole program, and the text block after it is what it prints."""
import re
import subprocess
import unittest

from harness import COMPILER, SANITIZED, SOURCE, ProgramTest

PAGES = [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]
FLAGS = "-std=c++20 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror".split()


class Manual(ProgramTest):
    @unittest.skipIf(SANITIZED, "the plain build runs it")
    def test_programs_print_what_is_shown(self):
        programs = [(page.name, code, shown) for page in PAGES for code, shown in
                    re.findall(r"```cpp\n(.*?)```\n(?:```text\n(.*?)```)?", page.read_text(), re.DOTALL)]
        self.assertGreater(len(programs), 10)
        for page, code, shown in programs:
            with self.subTest(page=page):
                built = subprocess.run([COMPILER, *FLAGS, "-I", SOURCE / "include", self.file("a.cpp", code)],
                                       cwd=self.folder, capture_output=True, text=True)
                self.assertEqual(built.returncode, 0, built.stderr)
                self.assertEqual(subprocess.check_output([self.folder / "a.out"], text=True), shown)

    def test_commands_print_what_is_shown(self):
        examples = [(page.name, line, shown) for page in PAGES for line, shown in
                    re.findall(r"```console\n\$ (.*?)\n(.*?)```", page.read_text(), re.DOTALL)]
        self.assertGreater(len(examples), 3)
        for page, line, shown in examples:
            with self.subTest(page=page, line=line):
                self.assertEqual(self.shell_line(line).stdout, shown)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.DOTALL)
            for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name}: {name}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings])
