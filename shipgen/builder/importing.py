"""The builder's actions that open another tool's file or a stat block."""

import base64
from collections.abc import Mapping
from typing import Any

from shipgen.builder.drafts import Draft
from shipgen.campaign.campaign import Campaign
from shipgen.errors import CannotRunError
from shipgen.exchange.converting import convert, name_of
from shipgen.exchange.finding import (
    Found,
    OwnBuildError,
    UnknownTextError,
    find_ships,
    may_be_a_stat_block,
    stat_block_games,
)
from shipgen.exchange.parsing import RefusedFileError, decoded
from shipgen.model.exchange import ImportedShip, RefusedShip
from shipgen.words.phrases import quoted

_Json = dict[str, Any]


def games_with_stat_blocks(campaign: Campaign) -> _Json:
    games = [campaign.system(system_id) for system_id in stat_block_games(campaign)]
    return {"games": [{"id": game.id, "title": game.title} for game in games]}


def read_file(draft: Draft, fields: Mapping[str, str]) -> _Json:
    """Says what is in a file, whose bytes are `content` in base64, and which has a `name` unless it was pasted.

    `system` is the game of a stat block, and `choice` is the index of one ship among several. The answer's `kind` is:

    - `build` or `stat-block`, with the file's own `text`;
    - `choice`, with the `ships` to choose from;
    - `imported`, with a build's `text` and an `account` of the import;
    - `refused`, with the `reason`.
    """
    name = fields["name"]
    try:
        content = base64.b64decode(fields["content"])
    except ValueError as error:
        raise CannotRunError("The file did not arrive whole. Open it again.") from error
    stat_block_game = fields["system"] or None
    if stat_block_game and stat_block_game not in stat_block_games(draft.campaign):
        raise CannotRunError(f"shipgen reads no stat blocks for {quoted(stat_block_game)}.")
    try:
        text = decoded(content)
        found = find_ships(text, name, draft.campaign, stat_block_game)
    except OwnBuildError:
        return {"kind": "build", "text": text}
    except UnknownTextError:
        # A build with a fault opens too, since the builder is the place to mend it.
        return {"kind": "stat-block" if name and may_be_a_stat_block(name) else "build", "text": text}
    except RefusedFileError as error:
        raise CannotRunError(f"{name or 'That text'} cannot be opened. {error}") from error
    return _chosen_or_choices(found, fields["choice"], draft)


def _chosen_or_choices(found: Found, choice: str, draft: Draft) -> _Json:
    ships_by_choice = {str(index): ship for index, ship in enumerate(found.ships)}
    if len(found.ships) == 1:
        return _imported(found.ships[0], found.system_id, draft)
    if choice in ships_by_choice:
        return _imported(ships_by_choice[choice], found.system_id, draft)
    choices = [
        {"choice": index, "name": name_of(ship), "whyNot": ship.reason if isinstance(ship, RefusedShip) else None}
        for index, ship in ships_by_choice.items()
    ]
    return {"kind": "choice", "ships": choices}


def _imported(ship: ImportedShip | RefusedShip, system_id: str, draft: Draft) -> _Json:
    build = convert(ship, system_id, draft.campaign, draft.path) if isinstance(ship, ImportedShip) else ship
    if isinstance(build, RefusedShip):
        return {"kind": "refused", "reason": f"{quoted(name_of(build))} cannot be opened. {build.reason}"}
    remarks = list(build.remarks)
    if build.has_gm_notes:
        remarks.append("Its private notes are in the YAML, as `gm_notes`. The sheet does not show them.")
    return {"kind": "imported", "text": build.text, "account": {"leftOut": build.left_out, "remarks": remarks}}
