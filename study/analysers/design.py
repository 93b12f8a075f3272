"""The tools that measure classes."""

from lintlake.study.analysers.descriptor import Descriptor

CK = Descriptor("ck", kind="metrics", languages=("java",), lists_clean_files=True, needs_project=True)
DESIGNITE = Descriptor(
    "designite", aliases=("designitejava",), languages=("java",), lists_clean_files=True, needs_project=True
)
