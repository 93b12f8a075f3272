"""Every analyser that lintlake knows, and the names under which tools and rules are stored."""

import re
from collections.abc import Iterable

from lintlake.study.analysers import (
    builds,
    checkstyle,
    cppcheck,
    design,
    eslint,
    mypy,
    pmd,
    pylint,
    ruff,
    security,
    sonarqube,
    spotbugs,
)
from lintlake.study.analysers.descriptor import Descriptor

# `analyze` runs them in this order.
DESCRIPTORS = [
    pmd.PMD,
    pmd.CPD,
    checkstyle.CHECKSTYLE,
    ruff.RUFF,
    ruff.FLAKE8,
    pylint.PYLINT,
    mypy.MYPY,
    sonarqube.SONARQUBE,
    design.CK,
    design.DESIGNITE,
    spotbugs.SPOTBUGS,
    eslint.ESLINT,
    cppcheck.CPPCHECK,
    security.BANDIT,
    security.SEMGREP,
    security.CODEQL,
    builds.JAVAC,
    builds.PYTHON,
    builds.GCC,
    builds.NODE,
    builds.TSC,
    builds.COMPILER,
    builds.JUNIT,
    builds.EVOSUITE,
]
_VERSION_AT_END = re.compile(r"-v?\d+(?:\.\d+)+$")


def describe(name: str) -> Descriptor:
    """A tool that is not registered has the default traits."""
    return next((tool for tool in DESCRIPTORS if tool.name == name), None) or Descriptor(name)


def tool_name(given: str) -> str:
    """The name under which a tool is stored, from any that a user or a report may give it."""
    name = _VERSION_AT_END.sub("", "-".join(given.lower().split()))
    return next((tool.name for tool in DESCRIPTORS if name in tool.aliases), name)


def tool_by_prefix(rule: str) -> Descriptor | None:
    """Whose rule it is, where a tool writes another's format and puts its own name before each rule."""
    return next((tool for tool in DESCRIPTORS if rule.startswith(tool.rule_prefixes)), None)


def stored_rule(tool: str, rule: str) -> tuple[str, str]:
    """The tool and the rule as they are stored, from the names that any version or format gives them."""
    descriptor = tool_by_prefix(rule) or describe(tool_name(tool))
    name, module_id = descriptor.rule_of(rule)
    return descriptor.name, rule if module_id else name


def with_stored_names(rules: Iterable[str]) -> list[str]:
    """Rules as a user names them, bare or as `tool:rule`. Each that is stored otherwise gains that name."""
    names = sonarqube.with_todays_keys(rules)
    others = [tool.name for tool in DESCRIPTORS if tool is not sonarqube.SONARQUBE]
    for given in list(names):
        prefix, colon, rule = given.partition(":")
        if colon:
            stored = [stored_rule(prefix, rule)]
            names += [f"{tool}:{name}" for tool, name in stored if (tool, name) != (prefix.lower(), rule)]
        else:
            stored = [stored_rule(tool, given) for tool in others]
            names += [f"{tool}:{name}" for tool, name in stored if name != given]
    return list(dict.fromkeys(names))
