"""The study as one offline HTML page."""
