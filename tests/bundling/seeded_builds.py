"""Builds of all five games, legal and not, made by spoiling the examples in seeded ways."""

import io
import random

from ruamel.yaml import YAML

from tests.support import EXAMPLES


def seeded_builds(count, seed):
    """Returns the text of each build by its file name. The games take turns."""
    chance = random.Random(seed)
    games = sorted({example.parent.name for example in EXAMPLES})
    builds = {}
    for number in range(count):
        examples = [example for example in EXAMPLES if example.parent.name == games[number % len(games)]]
        yaml = YAML()
        build, donor = yaml.load(chance.choice(examples)), yaml.load(chance.choice(examples))
        build.pop("image", None)
        for _ in range(chance.randrange(4)):
            key = chance.choice([key for key in build if key != "system"])
            if key in donor and chance.random() < 0.5:
                build[key] = donor[key]
            else:
                _spoil(build, key, chance)
        text = io.StringIO()
        yaml.dump(build, text)
        unclosed_list = "notes: [unclosed\n" if number % 41 == 40 else ""
        builds[f"ship-{number}.yaml"] = text.getvalue() + unclosed_list
    return builds


def _spoil(parent, key, chance):
    value = parent[key]
    if isinstance(value, dict) and value:
        _spoil(value, chance.choice(list(value)), chance)
    elif isinstance(value, list) and value and chance.random() < 0.5:
        _spoil(value, chance.randrange(len(value)), chance)
    elif isinstance(value, list) and value:
        value.append(chance.choice(value))
    elif type(value) is int:
        parent[key] = value + chance.randint(-3, 6)
    elif isinstance(value, str) and chance.random() < 0.5:
        parent[key] = value[:-2] + "é"
    else:
        del parent[key]
