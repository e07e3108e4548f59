"""Ships from Foundry VTT and from printed stat blocks, and ships for Foundry VTT."""
