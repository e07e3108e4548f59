"""Points out what a change takes out of a build's file that no sheet or refit shows."""

from shipgen.compiler.build import Compiled
from shipgen.editing.outline import Outline
from shipgen.editing.tidy_yaml import PRIVATE_KEYS
from shipgen.words.phrases import counted, listed


def flags_on_losses(before: Compiled, after: Compiled) -> list[str]:
    """Returns a flag if the file lost its GM notes, its picture or comments. It quotes none of them."""
    if before.system is None or after.system is None:
        return []
    lost = [f"its {key}" for key in PRIVATE_KEYS if key in before.build and key not in after.build.key_spans]
    comments = Outline(before.source.text).comments.values()
    # A comment that is still there in any form is not lost: `#armor: Light` may have become a key.
    gone = [comment for comment in comments if _gist(comment) not in after.source.text]
    if gone:
        lost.append(counted(len(gone), "comment"))
    return [f"the file loses {listed(lost)}"] if lost else []


def _gist(comment: str) -> str:
    """Returns a comment's words or, for a key that is commented out as in a starter build, that key."""
    key, colon, _ = comment[1:].partition(":")
    if colon and key.isidentifier():
        return key + colon
    return comment.strip("# \t")
