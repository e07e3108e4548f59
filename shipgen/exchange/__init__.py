"""Turns other tools' files into builds, and builds into files for other tools."""
