"""All that the page shows of a build, as JSON."""

from dataclasses import asdict
from typing import Any

from shipgen.compiler.build import Compiled
from shipgen.compiler.sheets import ship_sheet
from shipgen.layout.paging import fit
from shipgen.layout.style import PAPERS, Paper
from shipgen.loading.rules import FIXED_RULES
from shipgen.markup.html import page_css, unstyled_html
from shipgen.model.verdict import Verdict
from shipgen.model.workshop import Control, Form
from shipgen.reporting.json_report import diagnostic_json
from shipgen.reporting.stats import status_line

_UNREADABLE_RULES = {rule.name for rule in FIXED_RULES}


def paper_of(compiled: Compiled) -> Paper:
    return PAPERS[compiled.campaign.paper]


def view_of(compiled: Compiled) -> dict[str, Any]:
    verdict = compiled.verdict
    workshop = compiled.system.workshop if compiled.system else None
    if workshop and compiled.ship:
        form = workshop.form(compiled.ship, verdict.diagnostics)
    else:
        form = Form(gauges=[], sections={})
    return {
        "text": compiled.source.text,
        "name": verdict.name,
        "legal": verdict.legal,
        "standing": status_line(verdict),
        "faults": _diagnostics_json(verdict, form),
        "unreadable": [diagnostic_json(error) for error in verdict.errors if error.rule in _UNREADABLE_RULES],
        "campaignErrors": _campaign_errors(compiled.campaign.verdict()),
        "roles": workshop.roles if workshop else [],
        "gauges": [asdict(gauge) for gauge in form.gauges],
        "sections": [[title, list(map(_control_json, controls))] for title, controls in form.sections.items()],
        "sheet": _preview(compiled),
    }


def _diagnostics_json(verdict: Verdict, form: Form) -> list[dict[str, Any]]:
    """Returns every diagnostic. One is `placed` if the form shows it beside a control."""
    placed = [fault for controls in form.sections.values() for control in controls for fault in control.faults]
    return [{**diagnostic_json(diagnostic), "placed": diagnostic in placed} for diagnostic in verdict.diagnostics]


def _campaign_errors(verdict: Verdict | None) -> list[str]:
    if verdict is None:
        return []
    return [f"line {error.span.line}: {error.message}" for error in verdict.errors]


def _control_json(control: Control) -> dict[str, Any]:
    return {**vars(control), "faults": [diagnostic_json(fault) for fault in control.faults]}


def _preview(compiled: Compiled) -> dict[str, str] | None:
    """Returns the sheet's HTML and CSS, or None if the build cannot be read in full."""
    sheet = ship_sheet(compiled)
    if sheet is None:
        return None
    layout = fit(sheet, paper_of(compiled))
    return {"html": unstyled_html(layout), "css": page_css(layout)}
