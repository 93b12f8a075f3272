"""Compares lintlake's cyclomatic complexity with lizard's, on a benchmark's reference solutions.

python benchmarks/lizard_agreement.py js.jsonl cpp.jsonl go.jsonl rust.jsonl
"""

import argparse
from pathlib import Path

import lizard

from lintlake.analysis.code_metrics import measure
from lintlake.analysis.languages.registry import descriptor
from lintlake.runners.generation.benchmark import read_benchmark


def compare(path: Path) -> None:
    benchmark = read_benchmark(path)
    language, n_equal = descriptor(benchmark.language), 0
    for task_id, code in benchmark.references.items():
        functions = lizard.analyze_file.analyze_source_code(language.file_name(code), code).function_list
        theirs = [function.cyclomatic_complexity for function in functions]
        ours = measure(code, language.name).cyclomatic
        n_equal += ours == sum(theirs)
        if ours != sum(theirs):
            print(f"  {task_id}: {ours} here, and {sum(theirs)} by lizard {theirs}")
    print(f"{language.name}: {n_equal} of {len(benchmark.references)} files equal lizard {lizard.version}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmarks", nargs="+", type=Path, help="files that `lintlake init --from` reads")
    for benchmark_path in parser.parse_args().benchmarks:
        compare(benchmark_path)
