"""Check starship builds and print their sheets. The public interface is the command line."""

__version__ = "0.1.0"
