"""One splice changes one value, and the text of nothing else, however messy the file."""

import copy
import random
import re

import pytest
from ruamel.yaml import YAML

from shipgen.editing.splices import insert_item, remove_value, set_value
from shipgen.errors import CannotRunError

NEW_VALUES = ["new", "a #1", "it's: [odd], é", "two\nlines", ["x", "y"], {"k": "v"}, [{"k": "v"}], []]


class Messy:
    """Writes a random document, in which every scalar and every comment has a number of its own."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.count = 0
        text = self.dice.choice(["", "---\n", self.comment() + "\n"]) + self.block(0, 0, "mapping").lstrip("\n")
        text += self.dice.choice(["", "\n", "\n\n", f"\n{self.comment()}\n"])
        self.text = text.replace("\n", self.dice.choice(["\n", "\r\n"]))

    def number(self):
        self.count += 1
        return f"{self.count:03}"

    def comment(self):
        return f"# c{self.number()} " + self.dice.choice(["it's", '"so', "- a: [b,", "#"])

    def maybe_comment(self):
        return self.dice.choice(["", "", " " + self.comment(), "   " + self.comment()])

    def scalar(self):
        forms = ["v{}", "v{} 🚀", "v{}#x", "'v{} Ol'' # no'", '"v{} \\" # no, ]"', "&a{0} v{0}"]
        return self.dice.choice(forms).format(self.number())

    def flow(self, indent, depth):
        is_list = self.dice.random() < 0.6
        text = "[" if is_list else "{"
        size = self.dice.randrange(4)
        for index in range(size):
            text += self.flow_gap(indent) + ("" if is_list else f"k{self.number()}: ")
            text += self.flow(indent, depth + 1) if depth < 3 and self.dice.random() < 0.2 else self.scalar()
            if index < size - 1 or self.dice.random() < 0.2:
                text += self.dice.choice([",", ",", ",", self.flow_gap(indent) + ","])
        return text + self.flow_gap(indent) + ("]" if is_list else "}")

    def flow_gap(self, indent):
        return self.dice.choice(["", " ", f"{self.maybe_comment()}\n{' ' * (indent + 2)}"])

    def block(self, indent, depth, kind):
        text = ""
        for _ in range(self.dice.randrange(1, 4)):
            text += self.dice.choice(["", "", "", "\n", f"\n{' ' * indent}{self.comment()}"])
            text += "\n" + " " * indent + ("-" if kind == "list" else f"k{self.number()}:")
            text += self.value(indent, depth, kind)
        return text

    def value(self, indent, depth, parent):
        form = self.dice.choice(["scalar", "scalar", "flow", "text", "empty", *["list", "mapping"] * (2 - depth)])
        if form == "scalar":
            return " " + self.scalar() + self.maybe_comment()
        if form == "flow":
            return " " + self.flow(indent, depth) + self.maybe_comment()
        if form == "empty":
            return self.maybe_comment()
        if form == "text":
            margin = "\n" + " " * (indent + 2)
            header = self.dice.choice([" |", " >-"]) + self.maybe_comment()
            return f"{header}{margin}v{self.number()}{margin}# no{margin}- a: b"
        if parent == "list" and self.dice.random() < 0.7:
            return " " + self.block(indent + 2, depth + 1, form).lstrip()
        steps = [0, 2, 4] if (parent, form) == ("mapping", "list") else [2, 4]
        return self.maybe_comment() + self.block(indent + self.dice.choice(steps), depth + 1, form)


def load(text):
    def stripped(value):
        if isinstance(value, dict):
            return {key: stripped(item) for key, item in value.items()}
        if isinstance(value, list):
            return [stripped(item) for item in value]
        return value.strip()

    return stripped(YAML(typ="base", pure=True).load(text) or {})


def collections(value, path=()):
    if not isinstance(value, str):
        yield path, value
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from collections(item, (*path, step))


def random_splice(dice, text):
    """Returns the spliced text, the data that it should hold, and the key and value that went."""
    expected = load(text)
    path, parent = dice.choice(list(collections(expected)))
    steps = list(parent) if isinstance(parent, dict) else list(range(len(parent)))
    action = dice.choice(["set", "add", "remove"]) if steps else "add"
    value = copy.deepcopy(dice.choice(NEW_VALUES))
    if action == "add" and isinstance(parent, dict):
        parent["added"] = value
        return set_value(text, (*path, "added"), value), expected, None
    if action == "add":
        index = dice.randrange(len(parent) + 1)
        parent.insert(index, value)
        return insert_item(text, (*path, index), value), expected, None
    step = dice.choice(steps)
    gone = (step, parent[step])
    if value == parent[step]:
        value = "different"
    if action == "set":
        parent[step] = value
        return set_value(text, (*path, step), value), expected, gone
    del parent[step]
    return remove_value(text, (*path, step)), expected, gone


@pytest.mark.parametrize("batch", range(10))
def test_a_splice_changes_one_value_and_keeps_all_other_text(batch):
    for seed in range(batch * 40, batch * 40 + 40):
        messy = Messy(seed)
        before = messy.text
        after, expected, gone = random_splice(messy.dice, before)
        story = f"seed {seed}:\n{before}\n=====\n{after}"
        assert load(after) == expected, story
        assert re.findall(r"# c\d+[^\r\n]*", after) == re.findall(r"# c\d+[^\r\n]*", before), story
        if "\r\n" in before:
            assert not re.search(r"(?<!\r)\n|\r(?!\n)", after), story
        if expected:
            assert after.endswith("\n") == before.endswith("\n") or after.endswith(("\n\n", "\n\r\n")), story

        # Every other scalar keeps its spelling, and every other key of the top mapping keeps its lines.
        for typed in re.findall(r"""'v\d+ Ol'' # no'|"v\d+ \\" # no, ]"|(?:&a\d+ )?v\d+""", before):
            assert typed in after or re.search(r"v\d+", typed)[0] in repr(gone), story
        for key, value in load(before).items():
            lines = re.search(rf"(?ms)^{key}:.*?(?=\s*^k\d|\s*\Z)", before)[0]
            assert lines in after or expected.get(key) != value or "added" in expected, story


@pytest.mark.parametrize(
    ("before", "splice", "after"),
    [
        ("a: [x, y, z]", (remove_value, ("a", 1)), "a: [x, z]"),
        ("a: [x, y, z]", (remove_value, ("a", 2)), "a: [x, y]"),
        ("a: [x, y]  # c", (insert_item, ("a", 2), "z"), "a: [x, y, z]  # c"),
        ("a: [\n  x, # c\n  y  # d\n]", (insert_item, ("a", 2), "z"), "a: [\n  x, # c\n  y,  # d\n  z\n]"),
        ("a: [\n  x, # c\n  y  # d\n]", (remove_value, ("a", 0)), "a: [\n  # x, # c\n  y  # d\n]"),
        ("a:\n- b: x\n  c: y\n", (remove_value, ("a", 0, "b")), "a:\n- c: y\n"),
        ("a: {b: {c: x}}\r\n", (set_value, ("a", "b", "d"), 1), "a: {b: {c: x, d: 1}}\r\n"),
        ("a: {b}", (set_value, ("a", "b"), 1), "a: {b: 1}"),
        ('{"a":"x"}', (set_value, ("a",), "y"), '{"a": y}'),
        ("a: &s x\nb: *s # c", (set_value, ("b",), "y"), "a: &s x\nb: y # c"),
        ("a: |\n  x\nb: y\n  # c\n", (remove_value, ("b",)), "a: |\n  x\n# b: y\n  # c\n"),
        ("a: x\r\nb: y", (remove_value, ("b",)), "a: x"),
    ],
)
def test_a_splice_follows_the_style_around_it(before, splice, after):
    function, *arguments = splice
    assert function(before, *arguments) == after


@pytest.mark.parametrize("path", [("a",), ("a", 0)])
def test_a_change_that_an_alias_would_repeat_is_refused(path):
    with pytest.raises(CannotRunError, match=r"`&s` on line 1 would also change `\*s` on line 2"):
        set_value("a: &s [x]\nb: *s\n", path, "y")
