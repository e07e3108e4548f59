"""Takes a file and a campaign, and gives a verdict, a sheet or a refit. Nothing here prints or exits."""
