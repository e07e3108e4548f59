"""What the builder's page can ask for."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from shipgen.builder.folder import BuildsFolder
from shipgen.builder.view import paper_of, view_of
from shipgen.campaign.campaign import Campaign
from shipgen.compiler.build import Compiled, compile_source
from shipgen.compiler.sheets import ship_sheet
from shipgen.editing.advice import NO_FIX, design_build, find_offers
from shipgen.editing.edits import apply_edits
from shipgen.errors import CannotRunError
from shipgen.loading.rules import UnreadableError
from shipgen.loading.yaml.source import decode_source
from shipgen.model.system import GameSystem
from shipgen.model.workshop import Workshop
from shipgen.printing.pdf import print_pdf
from shipgen.scaffold.build import starter_text
from shipgen.systems import SYSTEM_IDS
from shipgen.words.phrases import listed

_DEFAULT_FILE_NAME = "new-ship.yaml"
_MOST_SEED_DIGITS = 9


class Actions:
    """The answers to one request. Each public method is an action, and reads the fields that the page sent."""

    def __init__(self, folder: BuildsFolder, campaign: Campaign, fields: Mapping[str, str]) -> None:
        self._folder = folder
        self._campaign = campaign
        self._fields = defaultdict(str, fields)

    def start(self) -> dict[str, Any]:
        """Returns what the page needs before a ship is opened."""
        return {
            "campaign": self._campaign.name,
            "folder": self._folder.root.name,
            "files": self._folder.names(),
            "games": [_system_json(self._campaign.system(system_id)) for system_id in SYSTEM_IDS],
        }

    def open(self) -> dict[str, Any]:
        text, version = self._folder.open(self._fields["file"])
        return {**view_of(self._compile(text)), "version": version}

    def new(self) -> dict[str, Any]:
        if self._fields["system"] not in SYSTEM_IDS:
            raise CannotRunError(f"the games are {listed(SYSTEM_IDS)}")
        system = self._campaign.system(self._fields["system"]).for_build(self._campaign.place(self._path()))
        hull = system.hulls.match(self._fields["chassis"]) if system.hulls else None
        return view_of(self._compile(starter_text(system, "New Ship", hull, None)))

    def view(self) -> dict[str, Any]:
        """Returns the view of the build, after setting one control of the form if the page names one."""
        compiled = self._compile(self._fields["text"])
        if control := self._fields["control"]:
            edits = _workshop(compiled).change(compiled.ship, control, self._fields["value"])
            compiled = apply_edits(compiled, edits)
        return view_of(compiled)

    def design(self) -> dict[str, Any]:
        """Gives the open ship the parts of a new design. Its notes and comments stay, and its name unless asked."""
        compiled = self._compile(self._fields["text"])
        workshop = _workshop(compiled)
        assert compiled.system
        role, seed = self._fields["role"], self._fields["seed"]
        request = workshop.request_like(compiled.ship)
        request = replace(request, seed=int(seed[:_MOST_SEED_DIGITS]) if seed.isdecimal() else None)
        if role in workshop.roles:
            request = replace(request, role=role)
        design, remarks = design_build(compiled.system, request, self._campaign, compiled.verdict.file)
        edits: dict[str, object] = {}
        if self._fields["rename"] and seed:
            edits["name"] = design.verdict.name
        edits.update(workshop.refit_as(compiled.ship, design.ship))
        return {**view_of(apply_edits(compiled, edits)), "remarks": remarks}

    def fixes(self) -> dict[str, Any]:
        fixes = [
            {"steps": listed(offer.steps), "effects": offer.effects, "text": offer.result.source.text}
            for offer in find_offers(self._compile(self._fields["text"]))
        ]
        return {"fixes": fixes, "message": "" if fixes else NO_FIX}

    def pdf(self) -> bytes:
        compiled = self._compile(self._fields["text"])
        sheet = ship_sheet(compiled)
        if sheet is None:
            raise CannotRunError("there is no sheet until the build can be read in full")
        return print_pdf(sheet, paper_of(compiled)).data

    def save(self) -> dict[str, Any]:
        opened_version = self._fields["version"] or None
        return {"version": self._folder.save(self._fields["file"], self._fields["text"], opened_version)}

    def _path(self) -> Path:
        try:
            return self._folder.path(self._fields["file"])
        except CannotRunError:
            # The name may still be half typed. Only saving refuses it.
            return self._folder.path(_DEFAULT_FILE_NAME)

    def _compile(self, text: str) -> Compiled:
        try:
            return compile_source(decode_source(text.encode()), self._path(), self._campaign)
        except UnreadableError as error:
            raise CannotRunError(error.diagnostic.message) from error


def _system_json(system: GameSystem[Any]) -> dict[str, Any]:
    return {"id": system.id, "title": system.title, "hulls": system.hulls.offered if system.hulls else []}


def _workshop(compiled: Compiled) -> Workshop[Any]:
    if compiled.system is None or compiled.system.workshop is None or compiled.ship is None:
        raise CannotRunError("mend the YAML first")
    return compiled.system.workshop
