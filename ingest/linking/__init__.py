"""Decides which solution each part of a report is about, and what each report covers."""
