"""What a study folder holds: its settings, its files and its solutions."""
