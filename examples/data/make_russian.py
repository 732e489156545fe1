#!/usr/bin/env python3
"""Writes ru.txt from OpenCorpora: common nouns in their dictionary form.

usage: make_russian.py NAUGHTY_WORDS     (Python 3.10, with conda-forge's pymorphy2 and pymorphy2-dicts-ru)
"""
import re
import sys
from pathlib import Path

import pymorphy2  # type: ignore[import]
import pymorphy2_dicts_ru  # type: ignore[import]

from curation import curated, naughty_words, write_list

NAMES_AND_ABBREVIATIONS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init"}
MISSPELLINGS = {"Erro", "Dist"}


def is_dictionary_form(grammemes: frozenset[str]) -> bool:
    """Nominative singular, or plural for a noun that has no singular."""
    return ({"NOUN", "nomn"} <= grammemes and not grammemes.isdisjoint({"sing", "Pltm"})
            and grammemes.isdisjoint(NAMES_AND_ABBREVIATIONS | MISSPELLINGS))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    dictionary = pymorphy2.MorphAnalyzer(path=pymorphy2_dicts_ru.get_path()).dictionary
    words = {word for word, tag, *_ in dictionary.iter_known_words()
             if is_dictionary_form(tag.grammemes) and re.fullmatch("[а-яё]{2,}", word)}
    write_list("ru", curated("ru", words, naughty_words(Path(sys.argv[1]), "ru")))


if __name__ == "__main__":
    main()
