"""What the builder's page can ask for."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from shipgen.builder.folder import Folder
from shipgen.builder.view import paper_of, view_of
from shipgen.campaign.campaign import Campaign
from shipgen.compiler.build import Compiled, compile_source
from shipgen.compiler.sheets import ship_sheet
from shipgen.editing.advice import NO_FIX, designed, offers
from shipgen.editing.edits import edited
from shipgen.errors import CannotRunError
from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml.source import decode_source
from shipgen.model.workshop import Workshop
from shipgen.printing.pdf import print_pdf
from shipgen.scaffold.build import starter_text
from shipgen.systems import SYSTEM_IDS
from shipgen.words.phrases import listed

_UNSAVED = "new-ship.yaml"


class Actions:
    def __init__(self, folder: Folder, campaign: Campaign, given: Mapping[str, str]) -> None:
        self._folder, self._campaign, self._given = folder, campaign, defaultdict(str, given)

    def start(self) -> dict[str, Any]:
        systems = map(self._campaign.system, SYSTEM_IDS)
        games = [{"id": one.id, "title": one.title, "hulls": one.hulls.offered if one.hulls else []} for one in systems]
        return {
            "campaign": self._campaign.name,
            "folder": self._folder.root.name,
            "files": self._folder.names(),
            "games": games,
        }

    def open(self) -> dict[str, Any]:
        text, version = self._folder.open(self._given["file"])
        return {**view_of(self._compiled(text)), "version": version}

    def new(self) -> dict[str, Any]:
        if self._given["system"] not in SYSTEM_IDS:
            raise CannotRunError(f"the games are {listed(SYSTEM_IDS)}")
        system = self._campaign.system(self._given["system"]).for_build(self._campaign.place(self._path()))
        hull = system.hulls.match(self._given["chassis"]) if system.hulls else None
        return view_of(self._compiled(starter_text(system, "New Ship", hull, None)))

    def view(self) -> dict[str, Any]:
        compiled = self._compiled(self._given["text"])
        if control := self._given["control"]:
            compiled = edited(compiled, _workshop(compiled).change(compiled.ship, control, self._given["value"]))
        return view_of(compiled)

    def design(self) -> dict[str, Any]:
        """Refits the ship in hand, so its notes and comments stay, and its name unless the page asks for one."""
        compiled = self._compiled(self._given["text"])
        workshop, role, seed = _workshop(compiled), self._given["role"], self._given["seed"]
        assert compiled.system
        wish = workshop.request_like(compiled.ship)
        wish = replace(
            wish, role=role if role in workshop.roles else wish.role, seed=int(seed[:9]) if seed.isdecimal() else None
        )
        fresh, remarks = designed(compiled.system, wish, self._campaign, compiled.verdict.file)
        renamed = {"name": fresh.verdict.name} if self._given["rename"] and seed else {}
        edits = {**renamed, **workshop.refit_as(compiled.ship, fresh.ship)}
        return {**view_of(edited(compiled, edits)), "remarks": remarks}

    def fixes(self) -> dict[str, Any]:
        found = offers(self._compiled(self._given["text"]))
        listing = [
            {"steps": listed(one.steps), "effects": one.effects, "text": one.result.source.text} for one in found
        ]
        return {"fixes": listing, "message": "" if found else NO_FIX}

    def pdf(self) -> bytes:
        compiled = self._compiled(self._given["text"])
        sheet = ship_sheet(compiled)
        if sheet is None:
            raise CannotRunError("there is no sheet until the build can be read in full")
        return print_pdf(sheet, paper_of(compiled)).data

    def save(self) -> dict[str, Any]:
        return {"version": self._folder.save(self._given["file"], self._given["text"], self._given["version"] or None)}

    def _path(self) -> Path:
        try:
            return self._folder.path(self._given["file"])
        except CannotRunError:
            # The name is still being typed. Saving is what refuses it.
            return self._folder.path(_UNSAVED)

    def _compiled(self, text: str) -> Compiled:
        try:
            return compile_source(decode_source(text.encode()), self._path(), self._campaign)
        except UnreadableError as error:
            raise CannotRunError(error.diagnostic.message) from error


def _workshop(compiled: Compiled) -> Workshop[Any]:
    if compiled.system is None or compiled.system.workshop is None or compiled.ship is None:
        raise CannotRunError("mend the YAML first")
    return compiled.system.workshop
