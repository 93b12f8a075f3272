"""Names the files of a solution that has no code, since only a report's paths can."""

from collections import defaultdict

from lintlake.ingest.linking.paths import Segments, split_path
from lintlake.ingest.linking.stored import Match
from lintlake.study.solutions import Solution


def name_sourceless_files(matches: dict[int, Match], written: dict[int, str]) -> dict[int, Match]:
    """Each is spelt as the report spells it, with the folders that tell it from another of its name."""
    alike: dict[tuple[Solution, str], dict[int, Segments]] = defaultdict(dict)
    for key, path in written.items():
        solution, file = matches[key].solution, matches[key].file
        if solution and file and not solution.answer.files:
            alike[solution, file][key] = split_path(path)
    named: dict[int, Match] = {}
    for (solution, file), paths in alike.items():
        length, shortest = file.count("/") + 1, min(map(len, paths.values()))
        distinct = {*paths.values()}
        while length < shortest and 1 < len(distinct) > len({path[-length:] for path in distinct}):
            length += 1
        for key, segments in paths.items():
            named[key] = Match(solution, "/".join(segments[-length:]), matches[key].strength)
    return named
