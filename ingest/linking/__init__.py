"""Decides which solution each part of a report is about, and what each report covers.

The modules here go by evidence: a coverage record, a report's list of files, a path that is exactly a
solution's. Where there is none, `link` turns to `guesses/`, which no other module here imports.
"""
