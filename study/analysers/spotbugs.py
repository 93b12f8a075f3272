"""SpotBugs."""

from lintlake.study.analysers.descriptor import Descriptor, Sarif

SPOTBUGS = Descriptor(
    "spotbugs",
    aliases=("findbugs",),
    languages=("java",),
    harmless="spotbugs-missing-classes",
    sarif=Sarif(security="by tag"),
    lists_clean_files=True,
)
