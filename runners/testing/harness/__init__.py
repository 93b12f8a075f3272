"""What runs in the sandbox, beside a solution.

The Python modules may run under the user's own interpreter, so they keep to Python 3.8 and import nothing
of lintlake's but each other.
"""
