"""Every analyser that lintlake knows."""

from lintlake.study.analysers import builds, checkstyle, design, pmd, pylint, ruff, sonarqube, spotbugs
from lintlake.study.analysers.descriptor import Descriptor

# `analyze` runs them in this order.
DESCRIPTORS = [
    pmd.PMD,
    pmd.CPD,
    checkstyle.CHECKSTYLE,
    ruff.RUFF,
    ruff.FLAKE8,
    pylint.PYLINT,
    sonarqube.SONARQUBE,
    design.CK,
    design.DESIGNITE,
    spotbugs.SPOTBUGS,
    builds.JAVAC,
    builds.PYTHON,
    builds.JUNIT,
    builds.EVOSUITE,
]


def describe(name: str) -> Descriptor:
    """A tool that is not registered has the default traits."""
    return next((tool for tool in DESCRIPTORS if tool.name == name), None) or Descriptor(name)


def tool_name(given: str) -> str:
    """The name under which a tool is stored, from any that a user may give it."""
    name = given.strip().lower()
    return next((tool.name for tool in DESCRIPTORS if name in tool.aliases), name)
