"""Sheets to pages: fitted to the paper, then written as HTML, PDF or PNG."""
