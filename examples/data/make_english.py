#!/usr/bin/env python3
"""Writes en.txt from SCOWL.

usage: make_english.py SCOWL_LISTS SCOWL_SOURCE NAUGHTY_WORDS     (three folders; see README.md)
"""
import re
import sys
import unicodedata
from pathlib import Path

from curation import curated, naughty_words, write_list

# SCOWL's size 50 is a desk dictionary. Its "words" files hold no names, abbreviations or contractions.
SIZES = (10, 20, 35, 40, 50)
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
MARKED_OFFENSIVE = ("offensive.1", "offensive.2", "profane.1", "profane.3")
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
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    lists, source, naughty = map(Path, sys.argv[1:])
    files = [lists / f"{spelling}-words.{size}" for spelling in SPELLINGS for size in SIZES]
    entries = {without_accents(entry) for file in files for entry in file.read_text(encoding="utf-8").split()}
    marked = {word for name in MARKED_OFFENSIVE for word in (source / "misc" / name).read_text("latin-1").split()}
    write_list("en", curated("en", set(filter(is_common_word, entries)), marked | naughty_words(naughty, "en")))


if __name__ == "__main__":
    main()
