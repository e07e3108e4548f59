"""All that the page shows of a build, as JSON."""

from dataclasses import asdict
from typing import Any

from shipgen.compiler.build import Compiled
from shipgen.compiler.sheets import ship_sheet
from shipgen.layout.paging import fit
from shipgen.layout.style import PAPERS, Paper
from shipgen.loading.rules import FIXED_RULES
from shipgen.markup.html import page_css, unstyled_html
from shipgen.model.workshop import Control
from shipgen.reporting.json_report import diagnostic_json
from shipgen.reporting.stats import standing

_UNREADABLE = {rule.name for rule in FIXED_RULES}


def paper_of(compiled: Compiled) -> Paper:
    return PAPERS[compiled.campaign.paper]


def view_of(compiled: Compiled) -> dict[str, Any]:
    verdict = compiled.verdict
    workshop = compiled.system.workshop if compiled.system else None
    sheet = ship_sheet(compiled)
    layout = fit(sheet, paper_of(compiled)) if sheet else None
    form = workshop.form(compiled.ship, verdict.diagnostics) if workshop and compiled.ship else None
    controls = [control for controls in form.sections.values() for control in controls] if form else []
    campaign = compiled.campaign.verdict()
    return {
        "text": compiled.source.text,
        "name": verdict.name,
        "legal": verdict.legal,
        "standing": standing(verdict),
        "faults": [
            {**diagnostic_json(fault), "placed": any(fault in control.faults for control in controls)}
            for fault in verdict.diagnostics
        ],
        "unreadable": [diagnostic_json(fault) for fault in verdict.errors if fault.rule in _UNREADABLE],
        "campaignErrors": [f"line {fault.span.line}: {fault.message}" for fault in campaign.errors] if campaign else [],
        "roles": workshop.roles if workshop else [],
        "gauges": [asdict(gauge) for gauge in form.gauges] if form else [],
        "sections": [[title, list(map(_control, some))] for title, some in form.sections.items()] if form else [],
        "sheet": {"html": unstyled_html(layout), "css": page_css(layout)} if layout else None,
    }


def _control(control: Control) -> dict[str, Any]:
    return {**vars(control), "faults": [diagnostic_json(fault) for fault in control.faults]}
