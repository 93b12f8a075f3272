"""Intervals, tests and correlations, over arrays with one row per task.

A build pays for every import. So these modules say `import scipy`, which loads each part at its first use,
and a build uses nothing of `scipy.stats`, which takes longer to load than a small study's statistics.
"""
