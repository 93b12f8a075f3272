"""Compilers and test tools, whose output is read as an analyser's is."""

from lintlake.study.analysers.descriptor import Descriptor

JAVAC = Descriptor("javac", kind="compile", languages=("java",), empty_means_clean="always")
PYTHON = Descriptor("python", kind="compile", languages=("python",), empty_means_clean="always")
GCC = Descriptor("gcc", kind="compile", languages=("c", "cpp"), empty_means_clean="always")
NODE = Descriptor("node", kind="compile", languages=("javascript",), empty_means_clean="always")
TSC = Descriptor("tsc", kind="compile", languages=("typescript",), empty_means_clean="always")
COMPILER = Descriptor("compiler", kind="compile", empty_means_clean="always")  # one that a study declares
JUNIT = Descriptor("junit", kind="tests")
EVOSUITE = Descriptor("evosuite", kind="coverage")
