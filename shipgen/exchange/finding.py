"""Finds the ships in another tool's file, by offering it to each game."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from shipgen.campaign.campaign import Campaign
from shipgen.exchange.parsing import RefusedFileError, parse_json, parse_yaml, refuse_long_text
from shipgen.loading.discovery import BUILD_SUFFIXES
from shipgen.loading.schema.documents import load_schema
from shipgen.model.exchange import ImportedShip, RefusedShip
from shipgen.systems import SYSTEM_IDS
from shipgen.words.names import fold

MOST_SHIPS = 500

_OTHER_KIND = "It is not a kind of file that shipgen imports, such as a ship from Foundry VTT or GenesysRef's JSON."


class OwnBuildError(RefusedFileError):
    """The file is one of shipgen's own builds."""


class UnknownTextError(RefusedFileError):
    """The file is not JSON, and no game knows it. It may be a stat block, or a build with a fault."""


class Found(NamedTuple):
    """The ships of one file, and the game that read them."""

    system_id: str
    ships: Sequence[ImportedShip | RefusedShip]


def stat_block_games(campaign: Campaign) -> list[str]:
    """Returns the ids of the games that read stat blocks from plain text."""
    return [system_id for system_id in SYSTEM_IDS if campaign.system(system_id).ships_in_text("") is not None]


def may_be_a_stat_block(file_name: str) -> bool:
    return PurePath(file_name).suffix.lower() not in (".json", *BUILD_SUFFIXES)


def find_ships(text: str, file_name: str, campaign: Campaign, stat_block_game: str | None = None) -> Found:
    """Returns the ships in a file's text, or raises `RefusedFileError` if there is none.

    What the file holds decides its format, since a browser may save JSON as `.txt`. Only what no game knows as JSON or
    YAML is taken for stat blocks of `stat_block_game`.
    """
    if not text.strip():
        raise UnknownTextError("It is empty.")
    try:
        found = _ships_in_data(text, file_name, campaign)
    except UnknownTextError:
        if stat_block_game is None or not may_be_a_stat_block(file_name):
            raise
        found = _ships_in_stat_blocks(text, campaign, stat_block_game)
    if len(found.ships) > MOST_SHIPS:
        raise RefusedFileError(f"It holds {len(found.ships):,} ships, which is over the limit of {MOST_SHIPS}.")
    return found


def _ships_in_data(text: str, file_name: str, campaign: Campaign) -> Found:
    is_json = _looks_like_json(text)
    data = _json_or_build(text) if is_json else _yaml(text, file_name)
    if _is_a_build(data):
        raise OwnBuildError("It is a shipgen build already, so it needs no importing.")
    for system_id in SYSTEM_IDS:
        system = campaign.system(system_id)
        ships = system.ships_in(data)
        if ships:
            return Found(system_id, ships)
        if ships is not None:
            raise RefusedFileError(f"It is a file for {system.title}, but it holds no ship.")
    raise RefusedFileError(_OTHER_KIND) if is_json else UnknownTextError(_OTHER_KIND)


def _looks_like_json(text: str) -> bool:
    """Returns whether the text opens as JSON does. A stat block may open with a bracket too, as in `[Kite]`."""
    start = text.lstrip()
    if start.startswith("["):
        return not start[1:].lstrip()[:1].isalnum()
    return start.startswith("{")


def _json_or_build(text: str) -> object:
    try:
        return parse_json(text)
    except RefusedFileError:
        # YAML allows a build to stand in braces.
        with suppress(RefusedFileError):
            if text.lstrip().startswith("{") and _is_a_build(data := parse_yaml(text)):
                return data
        raise


def _yaml(text: str, file_name: str) -> object:
    refuse_long_text(text)
    try:
        return parse_yaml(text)
    except RefusedFileError as error:
        raise UnknownTextError(_OTHER_KIND if may_be_a_stat_block(file_name) else str(error)) from error


def _is_a_build(data: object) -> bool:
    """Returns whether the data names its game as a build does, or has all that a build which names none needs."""
    if not isinstance(data, dict):
        return False
    values = {fold(key): value for key, value in data.items()}
    if "name" in values and isinstance(values.get("system"), str):
        return True
    return all(fold(key) in values for key in load_schema(SYSTEM_IDS[0])["required"])


def _ships_in_stat_blocks(text: str, campaign: Campaign, system_id: str) -> Found:
    system = campaign.system(system_id)
    ships = system.ships_in_text(text)
    if ships:
        return Found(system_id, ships)
    advice = "Copy one whole, from its name down."
    other_games = [campaign.system(other_id) for other_id in SYSTEM_IDS if other_id != system_id]
    for other in other_games:
        if any(isinstance(ship, ImportedShip) for ship in other.ships_in_text(text) or ()):
            advice = f"It looks like one for {other.title}, so name that game."
    raise RefusedFileError(f"It holds no stat block for {system.title}. {advice}")
