"""Pure functions for what SQL is bad at. Nothing here touches a file or the database."""
