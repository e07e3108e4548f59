"""The first files of a build or a campaign."""
