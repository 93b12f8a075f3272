"""Makes the demo study's reports and its repaired subject again."""
