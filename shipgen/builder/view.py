"""All that the page shows of a build but its sheet, as JSON."""

from dataclasses import asdict
from typing import Any

from shipgen.builder.faults import FaultPlacer
from shipgen.builder.form import Form
from shipgen.campaign.campaign import Campaign
from shipgen.compiler.build import Compiled
from shipgen.loading.file_names import file_name_for
from shipgen.model.form import Control, Group
from shipgen.reporting.json_report import diagnostic_json
from shipgen.reporting.status import status_line

_Json = dict[str, Any]


def view_of(compiled: Compiled) -> _Json:
    verdict = compiled.verdict
    workshop = compiled.system.workshop if compiled.system else None
    form = Form(compiled)
    faults = _faults_json(form)
    return {
        "text": compiled.source.text,
        "system": verdict.system,
        "name": verdict.name,
        "fileName": file_name_for(verdict.name or ""),
        "legal": verdict.legal,
        "hasGmNotes": compiled.source.holds_gm_notes,
        "standing": status_line(verdict),
        "stats": dict(verdict.stats.values) if verdict.stats else None,
        "faults": faults,
        "campaignErrors": campaign_errors(compiled.campaign),
        "gauges": [asdict(gauge) for gauge in form.gauges],
        "roles": list(workshop.roles) if workshop else [],
        "canFix": workshop is not None and compiled.read_in_full and not verdict.legal,
        "sections": [
            {"title": section.title, "groups": [_group_json(group, faults) for group in section.groups]}
            for section in form.sections
        ],
    }


def campaign_errors(campaign: Campaign) -> list[str]:
    verdict = campaign.verdict()
    if verdict is None:
        return []
    return [f"line {error.span.line}: {error.message}" for error in verdict.errors]


def _faults_json(form: Form) -> list[_Json]:
    """Returns every diagnostic, with the id of the control that it stands beside, if there is one."""
    placer = FaultPlacer(form.compiled.typed, form.controls)
    faults = []
    for diagnostic in form.compiled.verdict.diagnostics:
        control = placer.control_for(diagnostic)
        faults.append({**diagnostic_json(diagnostic), "control": control.id if control else None})
    return faults


def _group_json(group: Group, faults: list[_Json]) -> _Json:
    controls = [_control_json(control, faults) for control in group.controls]
    has_faults = any(control["faults"] for control in controls)
    return {"id": group.id, "title": group.title, "folded": group.folded and not has_faults, "controls": controls}


def _control_json(control: Control, faults: list[_Json]) -> _Json:
    return {
        "id": control.id,
        "label": control.label,
        "kind": control.kind,
        "value": control.value,
        "placeholder": control.placeholder,
        "help": control.help,
        "options": [option._asdict() for option in control.options],
        "faults": [fault for fault in faults if fault["control"] == control.id],
    }
