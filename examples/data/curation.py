"""What make_english.py and make_russian.py share: applying choices/*.ini, and writing a list."""
import configparser
import json
import re
from pathlib import Path

FOLDER = Path(__file__).parent


def naughty_words(package: Path, language: str) -> set[str]:
    return set(json.loads((package / f"{language}.json").read_text(encoding="utf-8")))


def curated(language: str, words: set[str], published_offensive: set[str]) -> set[str]:
    parser = configparser.ConfigParser()
    parser.read_string((FOLDER / "choices" / f"{language}.ini").read_text(encoding="utf-8"))
    choices = {key: set(value.split()) for key, value in parser["choices"].items()}
    stems = re.compile("|".join(sorted(choices["offensive"])))
    offensive = (published_offensive | set(filter(stems.fullmatch, words))) - choices["allowed"]
    return (words - offensive - choices["dropped"]) | choices["added"]


def write_list(language: str, words: set[str]) -> None:
    """Also brings up to date the changes since release 1.0.0, from which that release's list is rebuilt."""
    list_file, changes_file = FOLDER / f"{language}.txt", FOLDER / f"{language}.changes"
    changed = {change[1:] for change in changes_file.read_text(encoding="utf-8").split()}
    first = set(list_file.read_text(encoding="utf-8").split()) ^ changed
    changes = [("+" if word in words else "-") + word for word in sorted(words ^ first)]
    for file, lines in (list_file, sorted(words)), (changes_file, changes):
        file.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
