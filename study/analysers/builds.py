"""Compilers and test tools, whose output is read as an analyser's is."""

from lintlake.study.analysers.descriptor import Descriptor

JAVAC = Descriptor("javac", kind="compile", languages=("java",), empty_means_clean="always")
PYTHON = Descriptor("python", kind="compile", languages=("python",), empty_means_clean="always")
JUNIT = Descriptor("junit", kind="tests")
EVOSUITE = Descriptor("evosuite", kind="coverage")
