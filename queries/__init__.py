"""Saved questions, one `.sql` file each."""
