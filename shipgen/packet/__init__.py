"""An encounter's packet: the handouts for the players and for the GM."""

from shipgen.packet.assemble import make_packet as packet

__all__ = ["packet"]
