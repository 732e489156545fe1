#include <sstream>
#include <string>

#include "lastmove/words/read_words.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"

using namespace lastmove;

namespace {

struct ListRead {
  std::string words;  // in the order of the file
  std::string report;
};

ListRead read_list(const std::string& text, const ReadOptions& options = {}) {
  std::istringstream in(text);
  ListRead list;
  list.report = read_words(in, "list", options, [&](WordView word) {
                  list.words += (list.words.empty() ? "" : " ") + options.alphabet.spell_word(word);
                }).summary();
  return list;
}

std::string words_in(const std::string& text, const ReadOptions& options = {}) {
  try {
    return read_list(text, options).words;
  } catch (const InputError& error) {
    return std::string("error: ") + error.what();
  }
}

std::string times(int count, const std::string& text) {
  std::string all;
  for (; count > 0; --count) all += text;
  return all;
}

}  // namespace

TEST_CASE("a definition after the word is passed over") {
  for (const std::string text :
       {"ELK a deer, large [n -S]\nFOX to outwit, to trick [v -ED, -ING, -ES]\nYAK an ox [n -S]\n",
        "elk a deer [n]\nfox to outwit [v]\nyak an ox [n]\n",
        "ELK a deer\nFOX# OUTFOX, to trick\nSEA LION a seal\nYAK Tibetan ox\n",
        "Beast Words (2019). 3 words with definitions.\n\nELK\ta deer\nFOX\tto trick\nYAK\t(Tibetan) an ox\n",
        "Beast words of the north\n\nELK a deer\nFOX <fox=v> [v]\nYAK {ox=n} [n]\n",
        "elk\t\"a deer\nfox\ta sly dog; a trick\nyak\tan ox\" of Tibet\n",
        "elk: a deer, big, brown\nfox: \"sly\tdog\nsea lion: a seal\nyak: ox; talk\n",
        "Word - Meaning\nelk - a deer\nfox – a dog\nyo-yo - a toy\nyak — an ox\n",
        "Beasts: a list\n\nelk (n.) a deer\nfox (v.) to trick\nyak(n.) an ox\n",
        "elk=deer\nfox = a dog (\"sly\")\nyak=ox\n", "ELK\nFOX to trick\nYAK\n",
        "1. elk: a deer\n2. fox: a dog\n3. yak: an ox\n", "Elk  n. a deer\nFox  v. to trick\nYak  n. ox\n",
        "elk\nfox: a dog\nyak\n", "elk\nfox\ta sly dog\nyak\n",
        "Title: Beasts\nAuthor: Nobody\nelk\nfox\nyak\n"}) {
    CAPTURE(text);
    CHECK(words_in(text) == "elk fox yak");
  }
}

TEST_CASE("a guess that would lose much of a list is refused") {
  for (const std::string text : {"elk a large deer\nfox a sly dog\nyak a hairy ox\n",
                                 "elk a deer, big\nfox a dog, sly, red\nyak an ox, hairy\n",
                                 "elk a deer, big\nfox a dog, sly\nyak an ox, hairy\n",
                                 "elk,a deer, big\nfox,a dog, sly, red\nyak,an ox\n"}) {
    CAPTURE(text);
    CHECK_THAT(words_in(text), says("--layout definitions"));
    CHECK(words_in(text, {.layout = ListLayout::definitions}) == "elk fox yak");
  }
  for (const std::string late :
       {"FOX a sly dog [n]\n", "fox: a dog\n", "fox\tdog\n", "fox 12\n", "12 fox\n", "fox a sly dog\n"}) {
    CAPTURE(late);
    const std::string text = times(600, "elk\n") + times(200, late);
    CHECK_THAT(words_in(text), says("line 601") && says("--layout definitions"));
    CHECK(words_in(text, {.layout = ListLayout::definitions}) ==
          "elk" + times(599, " elk") + times(200, " fox"));
    CHECK(words_in(text, {.layout = ListLayout::words}) == "elk" + times(599, " elk"));
  }
  CHECK_THAT(words_in(times(600, "1,elk\n") + times(200, "fox\n")),
             says("line 601") && says("--layout table"));
  CHECK_THAT(words_in(times(600, "elk\n") + "words = ['fox',\n'yak']\n"), says("--layout code"));
}

TEST_CASE("phrases are left out of a plain list, however many") {
  const ListRead list = read_list("elk\nice cream\nsea lion\nTV set\nfox\nbird of prey\nyak\nred deer\n");
  CHECK(list.words == "elk fox yak");
  CHECK_THAT(list.report, says("5 with non-letters"));
  CHECK(words_in("ELK\nICE CREAM\nSEA LION\nFOX\n") == "elk fox");
  CHECK(words_in(times(600, "elk\n") + times(900, "sea lion\n")) == "elk" + times(599, " elk"));
}

TEST_CASE("a header is no word, and the report says that it was left out") {
  for (const std::string text :
       {"Word;;\nлось;;\nлиса;;\n", "word,,,\nлось,,,\nлиса,,,\n", "noun\nлось\nлиса\n",
        "bare\tgloss\nлось\tan elk\nлиса\ta fox\n", "noun: gloss\nлось: elk\nлиса: fox\n"}) {
    CAPTURE(text);
    CHECK(words_in(text) == "лось лиса");
    CHECK_THAT(read_list(text).report, says("1 as a title, header or count"));
  }
  for (const std::string text :
       {"Word;;\nelk;;\nfox;;\n", ";;Word\n;;elk\n;;fox\n", "sep=;\nWord;;\nelk;;\nfox;;\n",
        "Beasts;;\n;;\nWord;;\nelk;;\nfox;;\n", "\"Word\";\"\"\n\"elk\";\"\"\n\"fox\";\"\"\n"})
    CHECK(words_in(text) == "elk fox");
  CHECK(words_in("elk;;\nentry;;\nfox;;\n") == "elk entry fox");
  CHECK(words_in("dvd\t3\nлось\t2\nлиса\t1\n") == "dvd лось лиса");
  CHECK(words_in("cd\ndvd\nлось\nлиса\n") == "cd dvd лось лиса");
  CHECK(words_in("Our beasts\n\nbare\tgloss\nлось\tan elk\nлиса\ta fox\n") == "лось лиса");
  CHECK(words_in("Word;;\nelk;a deer;\nfox;;\nyak;an ox;\n") == "elk fox yak");
  CHECK(words_in("greek\nγάτα\nψάρι\n") == "γάτα ψάρι");
  CHECK(words_in("elk\nлось\nfox\nлиса\n") == "elk лось fox лиса");
  CHECK(words_in("elk;;\nfox;;\n") == "elk fox");
  CHECK_THAT(read_list("Beast;;\nelk;;\nfox;;\n").report, says("put # before it"));
  CHECK(words_in("En,De\nelk,Elch\nfox,Fuchs\n", {.column_name = "de"}) == "elch fuchs");
  CHECK_THAT(words_in("En,De\nelk,Elch\n", {.column_name = "fr"}), says("no column is headed"));
}

TEST_CASE("the words are found in code and JSON") {
  for (const std::string text :
       {R"(export const words: readonly string[] = ["elk", 'fox', `yak`,] as const;)",
        ("/* Don't edit\n * this [\n */\n'use strict';\nconst fs = require('fs');\nmodule.exports = [\n  "
         "'elk', // it's big\n  'fox', /* 'cat', */\n  'yak'\n];\n"),
        "export default ['elk','fox','yak'];\nconsole.log('done');",
        "const all = new Set(['elk', 'fox', 'yak']);\nexport default all;\n",
        ("\"\"\"Beasts.\n\nIt's a list.\n\"\"\"\nimport os\nALL: tuple[str, ...] = (\n  u'elk',  # big\n  "
         "'fox',\n  '\\x79ak',\n)\n"),
        "beasts = frozenset({'elk', 'fox', 'yak'})",
        "('elk', 'fox', 'yak')",
        "#include <stddef.h>\nstatic const char *const all[4] =\n{\n\"elk\", \"fox\",\n\"yak\", NULL\n};\n",
        R"(const std::vector<std::string> all{"elk", "fox", "yak"};)",
        ("package a.b;\npublic class Beasts {\n  static final String[] ALL = new String[] {\"elk\", \"fox\", "
         "\"yak\"};\n}\n"),
        R"(Set<String> all = new HashSet<>(Arrays.asList("elk", "fox", "yak"));)",
        "const title = 'beasts';\nconst skip = ['cat', 'dog'];\nconst WORDS = ['elk', 'fox', 'yak'];",
        "const counts = {elk: 1, fox: 2, 'yak': 3};",
        R"({"elk": 1, "fox": -2.5e3, "yak": null})",
        R"({"elk": "a \"deer\"", "fox": "dog", "yak": ""})",
        R"({"elk": {"n": 1}, "fox": {"n": 2}, "yak": {"n": 3}})",
        R"({"elk": ["a deer"], "fox": ["a dog", "to trick"], "yak": ["an ox"]})",
        R"([["elk", -3.1], ["fox", 2], ["yak", 0]])",
        R"([[1, "elk"], [2, "fox"], [3, "yak"]])",
        "pairs = [('elk', 'a deer'), ('fox', 'a dog'), ('yak', 'an ox')]",
        R"([{"kind": "noun", "word": "elk"}, {"word": "fox", "kind": "verb"}, {"word": "yak"}])",
        R"([{"w": "elk", "n": 1}, {"w": "fox", "n": 2}, {"w": "yak", "n": 3}])",
        R"([{"elk": "deer"}, {"fox": "dog"}, {"yak": "ox"}])",
        R"([["elk", "fox"], ["yak"]])",
        R"({"words": ["elk", "fox", "yak"], "tags": ["wild"]})",
        R"({"name": "beasts", "data": ["elk", "fox", "yak"]})",
        R"({"data": {"words": [{"word": "elk"}, {"word": "fox"}, {"word": "yak"}]}})",
        R"({"e": ["elk"], "f": ["fox"], "y": ["yak"]})",
        R"({"3": ["elk", "fox"], "4": [], "5": ["yak"]})",
        R"({"meta": {"version": 1}, "data": ["elk", "fox", "yak"]})",
        R"(char all[][9] = {"elk", "fox", "yak"}; int main() { printf("%s", all[0]); })",
        R"({"0": "elk", "1": "fox", "2": "yak"})",
        "{\"word\": \"elk\", \"n\": 1}\n{\"word\": \"fox\", \"n\": 2}\n{\"word\": \"yak\", \"n\": 3}\n"}) {
    CAPTURE(text);
    CHECK(words_in(text) == "elk fox yak");
  }
  CHECK(words_in(R"({"term": 1, "word": 2, "words": 3})") == "term word words");
  CHECK_THAT(read_list("[\n'elk',\n'yo-yo'\n]").report, says("\"yo-yo\", line 3"));
  CHECK((words_in("// beasts\nw = [" + times(30000, "'elk',") + "'fox'];") == times(30000, "elk ") + "fox"));
}

TEST_CASE("ambiguous or broken code names what to do") {
  const std::string lists = R"({"easy": ["elk", "fox"], "hard": ["yak"]})";
  CHECK_THAT(words_in(lists), says("--column NAME") && says("\"easy\""));
  CHECK(words_in(lists, {.column_name = "hard"}) == "yak");
  CHECK(words_in(lists, {.column_name = "keys"}) == "easy hard");
  CHECK(words_in(lists, {.column = all_columns}) == "elk fox yak");
  CHECK_THAT(words_in(lists, {.column_name = "odd"}), says("nothing is named"));
  const std::string records = R"([{"en": "elk", "de": "Elch"}, {"en": "fox", "de": "Fuchs"}])";
  CHECK_THAT(words_in(records), says("--column NAME"));
  CHECK(words_in(records, {.column_name = "en"}) == "elk fox");
  const std::string pairs = R"([["elk", "Elch"], ["fox", "Fuchs"]])";
  CHECK_THAT(words_in(pairs), says("--column N "));
  CHECK(words_in(pairs, {.column = 2}) == "elch fuchs");
  CHECK_THAT(words_in("a = ['elk', 'fox']\nb = ['yak']\n"), says("--column NAME"));
  CHECK_THAT(words_in("['elk'\n'fox']"), says("line 2") && says("comma is missing"));
  CHECK_THAT(words_in("['elk', 'fox'}"), says("unexpected"));
  CHECK_THAT(words_in("['elk', 'fox]"), says("not closed"));
  CHECK_THAT(words_in(times(5000, "[")), says("nested"));
  CHECK_THAT(words_in("['elk']\n" + times(200, "fox\n")), says("outside the brackets"));
}
