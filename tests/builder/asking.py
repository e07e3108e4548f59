"""Asks the builder as its page does."""

from shipgen.builder.actions import answer
from shipgen.campaign.campaign import BY_THE_RULEBOOK
from shipgen.campaign.file import load_campaign
from tests.support import write


def ask(action, campaign=BY_THE_RULEBOOK, **fields):
    return answer(campaign, action, fields)


def campaign_of(folder, text):
    return load_campaign(write(folder / "shipgen.yaml", text))


def controls_of(view):
    controls = [control for section in view["sections"] for group in section["groups"] for control in group["controls"]]
    by_id = {control["id"]: control for control in controls}
    assert len(by_id) == len(controls), "two controls have one id"
    return by_id


def values_of(view):
    return {control_id: control["value"] for control_id, control in controls_of(view).items()}


def changed(text, *picks, campaign=BY_THE_RULEBOOK):
    """Returns the view after each pick, which is a control and its value, is made in turn."""
    for control, value in picks:
        view = ask("change", campaign, text=text, control=control, value=value)
        text = view["text"]
    return view


def choices_of(text, control, campaign=BY_THE_RULEBOOK):
    return {choice["value"]: choice for choice in ask("choices", campaign, text=text, control=control)["choices"]}
