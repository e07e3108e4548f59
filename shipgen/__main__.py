"""Runs the command for `python -m shipgen`."""

from shipgen.cli import main

if __name__ == "__main__":
    main(prog_name="shipgen")
