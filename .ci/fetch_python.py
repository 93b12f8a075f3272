"""Installs a Python from conda-forge where there is no conda. Usage: fetch_python.py VERSION FOLDER"""

import asyncio
import sys

import rattler


async def fetch(version: str, folder: str) -> None:
    machine = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], [f"python={version}"], virtual_packages=machine)
    await rattler.install(packages, target_prefix=folder, show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(fetch(*sys.argv[1:]))
    except Exception as error:  # rattler's errors share no base class
        sys.exit(f"Fetching from conda-forge failed: {error}")
