"""Sorts the files that a branch changes into builds, campaign files and the rest."""

from dataclasses import dataclass, field

from shipgen.reviewing.branch import Branch
from shipgen.reviewing.history import FileChange
from shipgen.reviewing.outcome import Status
from shipgen.reviewing.snapshot import is_campaign


@dataclass
class SortedChanges:
    builds: list[FileChange] = field(default_factory=list)
    campaign_files: list[str] = field(default_factory=list)
    other_files: list[tuple[str, Status]] = field(default_factory=list)


def sort_changes(branch: Branch) -> SortedChanges:
    """Sorts each path of each change. A renamed file can be a build under one name, and not under the other."""
    changes = SortedChanges()
    for change in _with_moved_ships_paired(branch):
        build = _as_a_build(branch, change)
        if build.old or build.new:
            changes.builds.append(build)
        rest = FileChange(None if build.old else change.old, None if build.new else change.new)
        paths = [path for path in (rest.old, rest.new) if path]
        for path in paths:
            if is_campaign(path) and path not in changes.campaign_files:
                changes.campaign_files.append(path)
        other_paths = [path for path in paths if not is_campaign(path)]
        if other_paths:
            # A renamed file is listed under its new path.
            changes.other_files.append((other_paths[-1], status_of(rest)))
    # A link to a folder brings builds, or takes them away, under paths that git does not list.
    before, after = branch.before, branch.after
    changes.builds += [FileChange(None, path) for path in sorted(after.builds - before.builds - set(after.files))]
    changes.builds += [FileChange(path, None) for path in sorted(before.builds - after.builds - set(before.files))]
    return changes


def status_of(change: FileChange) -> Status:
    if change.old is None:
        return "new"
    if change.new is None:
        return "removed"
    return "changed" if change.old == change.new else "renamed"


def _as_a_build(branch: Branch, change: FileChange) -> FileChange:
    """Returns the change with None in place of each path that is not a build's."""
    old = change.old if change.old in branch.before.builds else None
    if change.new is None or change.new in branch.after.builds:
        return FileChange(old, change.new)
    is_broken_past_recognition = change.new == old
    is_added_under_a_wrong_name = change.old is None and branch.after.is_misnamed(change.new)
    if is_broken_past_recognition or is_added_under_a_wrong_name:
        return FileChange(old, change.new)
    return FileChange(old, None)


def _with_moved_ships_paired(branch: Branch) -> list[FileChange]:
    """Returns the changes, with a removed build and an added one joined into a rename if the ship's name is the same.

    git does not see a rename in a short file that is both moved and refitted.
    """
    removals_by_name = {}
    for change in branch.changes:
        if change.new is None and change.old in branch.before.builds:
            name = branch.before.compile(change.old).verdict.name
            if name:
                removals_by_name[name] = change
    if not removals_by_name:
        return branch.changes

    changes = list(branch.changes)
    for change in branch.changes:
        if change.old is None and change.new in branch.after.builds:
            name = branch.after.compile(change.new).verdict.name
            if name in removals_by_name:
                removal = removals_by_name.pop(name)
                changes[changes.index(change)] = FileChange(removal.old, change.new)
                changes.remove(removal)
    return changes
