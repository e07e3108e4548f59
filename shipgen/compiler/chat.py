"""Gives a build's chat message."""

from shipgen.compiler.build import Compiled
from shipgen.reporting.chat.message import chat_message


def ship_chat(compiled: Compiled) -> str:
    if compiled.system is None or compiled.ship is None:
        return chat_message(compiled.verdict, None)
    return chat_message(compiled.verdict, compiled.system.fight_inventory(compiled.ship))
