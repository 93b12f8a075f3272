"""Follows findings from one version of a solution to the next. `following.follow` is the way in."""
