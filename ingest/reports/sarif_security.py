"""The CWEs of a SARIF result, and whether its tool calls it a matter of security."""

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import Fields
from lintlake.study import cwes
from lintlake.study.analysers.descriptor import Sarif

_FIELDS = ("cwe", "cwes", "CWE", "cweIds")
# What a result may say for itself, beside its rule.
OWN_PROPERTIES = frozenset(("tags", "security-severity", *_FIELDS))


class Weaknesses:
    def __init__(self, run: Fields, dialect: Sarif) -> None:
        self._taxonomies, self._dialect = fields.children(run, "taxonomies"), dialect
        self._supported = fields.children(fields.child(run, "tool", "driver"), "supportedTaxonomies")

    def of(self, result: Fields, rule: Fields) -> tuple[str | None, bool | None]:
        """None where nothing is said either way."""
        bags = [fields.child(part, "properties") for part in (result, rule)]
        tags = [tag for bag in bags if isinstance(bag.get("tags"), list) for tag in bag["tags"]]
        found = cwes.named_cwes(tags).union(
            *(cwes.stated_cwes(bag.get(name)) for bag in bags for name in _FIELDS)
        )
        related = [
            fields.child(relation, "target")
            for relation in fields.children(rule, "relationships")
            if relation.get("kinds") != ["disjoint"]
        ]
        found = found.union(*map(self._taxon, [*fields.children(result, "taxa"), *related]))
        is_tagged = any(str(tag).lower() == "security" for tag in tags) or any(
            "security-severity" in bag for bag in bags
        )
        if self._dialect.security == "by severity":
            is_serious = bags[1].get("problem.severity") == "error"
            return cwes.as_text(found), (is_serious and cwes.has_security_cwe(found)) if found else None
        if self._dialect.security == "by tag":
            return cwes.as_text(found), is_tagged if tags else None
        return cwes.as_text(found), cwes.has_security_cwe(found) if found else is_tagged or None

    def _taxon(self, reference: Fields) -> set[int]:
        """An id such as `79` is a CWE only in the taxonomy of that name."""
        component = fields.child(reference, "toolComponent")
        taxonomy = _referred(component, self._taxonomies) or _referred(component, self._supported)
        taxon = reference if "id" in reference else _referred(reference, fields.children(taxonomy, "taxa"))
        name = fields.text(component, "name") or fields.text(taxonomy, "name") or ""
        if name.upper().startswith("CWE"):
            return cwes.stated_cwes(taxon.get("id"))
        return cwes.named_cwes([taxon.get("id")])


def _referred(reference: Fields, candidates: list[Fields]) -> Fields:
    index = fields.integer(reference, "index")
    if index is not None and 0 <= index < len(candidates):
        return candidates[index]
    keys = [key for key in ("guid", "name") if key in reference]
    return next((one for one in candidates if any(one.get(key) == reference[key] for key in keys)), {})
