"""SpotBugs."""

from lintlake.study.analysers.descriptor import Descriptor, Sarif

SPOTBUGS = Descriptor("spotbugs", languages=("java",), sarif=Sarif(), lists_clean_files=True)
