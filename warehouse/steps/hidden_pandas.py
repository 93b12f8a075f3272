"""Arrow loads pandas if it is installed, which slows a small build. Only statsmodels has a use for it."""

import sys
from importlib.abc import MetaPathFinder


class _NoPandas(MetaPathFinder):
    def find_spec(self, fullname: str, path: object = None, target: object = None) -> None:
        if fullname == "pandas":
            raise ModuleNotFoundError("pandas is hidden until reveal_pandas is called", name=fullname)


_FINDER = _NoPandas()


def hide_pandas() -> None:
    """Only a program of our own may do this."""
    sys.meta_path.insert(0, _FINDER)


def reveal_pandas() -> None:
    if _FINDER in sys.meta_path:
        sys.meta_path.remove(_FINDER)
