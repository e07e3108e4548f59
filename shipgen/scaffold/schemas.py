"""The schema files that an editor reads."""

import json

from shipgen.campaign.campaign import Campaign
from shipgen.loading.schema.documents import load_schema
from shipgen.loading.schema.editor import editor_schema, for_editor
from shipgen.systems import SYSTEM_IDS

BUILD_SCHEMA = "shipgen.schema.json"
CAMPAIGN_SCHEMA = "shipgen.campaign.schema.json"


def build_schema(campaign: Campaign, system_id: str | None = None) -> str:
    return json.dumps(
        editor_schema([campaign.system(one) for one in ([system_id] if system_id else SYSTEM_IDS)]), indent=2
    )


def file_schema(kind: str) -> str:
    """Of the campaign file, or of an encounter."""
    return json.dumps(for_editor(load_schema(kind), {}), indent=2)
