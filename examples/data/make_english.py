#!/usr/bin/env python3
"""Writes en.txt from SCOWL.

usage: make_english.py /usr/share/dict/scowl     (Debian's scowl package)
"""
import re
import sys
import unicodedata
from pathlib import Path

# SCOWL's size 50 is a desk dictionary. Its "words" files hold no names, abbreviations or contractions.
SIZES = (10, 20, 35, 40, 50)
SPELLINGS = ("english", "american")
# SCOWL lists the plural of each letter; these three are words in their own right.
WORDS_LIKE_LETTER_PLURALS = {"as", "is", "us"}
# Abbreviations and Roman numerals that SCOWL files among its words.
WITHOUT_VOWEL = re.compile(r"[^aeiouy]+")
ROMAN_NUMERAL = re.compile(r"c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


def without_accents(word: str) -> str:
    return "".join(part for part in unicodedata.normalize("NFD", word) if not unicodedata.combining(part))


def is_common_word(word: str) -> bool:
    if not re.fullmatch(r"[a-z]{2,}", word) or WITHOUT_VOWEL.fullmatch(word) or ROMAN_NUMERAL.fullmatch(word):
        return False
    return word in WORDS_LIKE_LETTER_PLURALS or not re.fullmatch(r".s", word)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    files = [Path(sys.argv[1]) / f"{spelling}-words.{size}" for spelling in SPELLINGS for size in SIZES]
    entries = {without_accents(entry) for file in files for entry in file.read_text(encoding="utf-8").split()}
    words = sorted(filter(is_common_word, entries))
    Path(__file__).with_name("en.txt").write_text("\n".join(words) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
