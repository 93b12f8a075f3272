"""How an entry looks in each XML format, so that one under an unknown name is not passed over."""

from typing import NamedTuple


class Entries(NamedTuple):
    names: set[str]  # the elements that are understood
    attributes: set[str]  # those that only an entry has
    parent: str | None = None  # an element that holds nothing but entries

    def is_unknown(self, name: str, fields: dict[str, str], parent: str) -> bool:
        return name not in self.names and (parent == self.parent or not self.attributes.isdisjoint(fields))


_ATTEMPTS = {"flakyFailure", "flakyError", "rerunFailure", "rerunError", "rerun"}
_JUNIT = Entries({"testsuite", "testcase", "failure", "error", "skipped", *_ATTEMPTS}, {"classname", "time"})
BY_ROOT = {
    "checkstyle": Entries({"error", "exception"}, {"source", "line"}, "file"),
    "pmd": Entries(
        {"violation", "suppressedviolation", "error", "configerror"}, {"rule", "filename"}, "file"
    ),
    "pmd-cpd": Entries({"duplication", "file", "error"}, {"tokens", "path", "filename"}),
    "BugCollection": Entries({"BugInstance"}, {"priority"}),
    "results": Entries({"error"}, {"msg", "severity"}, "errors"),
    "testsuite": _JUNIT,
    "testsuites": _JUNIT,
}
