"""The ZIP file: written the same each time, and unpacked as if a stranger had made it."""

import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from lintlake.cli.exporting.folder import whole_or_nothing
from lintlake.cli.printing import printable
from lintlake.study import limits
from lintlake.study.errors import InputError

_MOST_ENTRIES = 5_000_000
ASK_AGAIN = "Ask its author for the file that `lintlake bundle` wrote."


def stays_inside(path: str) -> bool:
    """Whether a path stays in the folder that it starts from, on every system."""
    as_on_windows = PureWindowsPath(path)
    return not as_on_windows.anchor and ".." not in as_on_windows.parts and "\0" not in path


def files_in(folder: Path) -> dict[str, Path]:
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return dict(sorted(found.items()))


def pack(folder: Path, target: Path) -> None:
    """Whole or not at all. Entries get no time, owner or mode from this machine."""
    empty = [path for path in folder.rglob("*") if path.is_dir() and not any(path.iterdir())]
    with whole_or_nothing(target) as unfinished, zipfile.ZipFile(unfinished, "w") as archive:
        for name in sorted(path.relative_to(folder).as_posix() for path in empty):
            archive.writestr(_entry(f"{name}/", stat.S_IFDIR | 0o755), b"")
        for name, path in files_in(folder).items():
            entry = _entry(name, stat.S_IFREG | 0o644)
            entry.compress_type, entry.file_size = zipfile.ZIP_DEFLATED, path.stat().st_size
            with path.open("rb") as content, archive.open(entry, "w") as packed:
                shutil.copyfileobj(content, packed)


def _entry(name: str, mode: int) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = 3, mode << 16  # Unix
    return entry


def unpack(bundle: Path, folder: Path) -> None:
    """Every entry is checked before any is written. `zipfile` reads no more than an entry's stated size."""
    if not bundle.is_file():
        raise InputError(bundle, "there is no such file", "Name the ZIP file that `lintlake bundle` wrote.")
    try:
        with zipfile.ZipFile(bundle) as archive:
            entries = archive.infolist()
            for entry in entries:
                if fault := _fault(entry):
                    raise InputError(bundle, f"its entry '{printable(entry.filename)}' {fault}", ASK_AGAIN)
            _check_size(bundle, entries, folder)
            for entry in entries:
                _extract(bundle, archive, entry, folder / entry.filename)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as cause:
        raise InputError(bundle, f"it is not a whole ZIP file ({cause})", ASK_AGAIN) from cause


def _fault(entry: zipfile.ZipInfo) -> str | None:
    if not stays_inside(entry.orig_filename):
        return "has a path that leaves the bundle's folder"
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        return "is a symbolic link or a device, and no plain file"
    if entry.flag_bits & 1:
        return "is encrypted"
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed by another method than deflate"
    if entry.file_size > limits.MAX_FILE_BYTES:
        return f"is larger than the limit of {limits.MAX_FILE_BYTES // 2**30} GiB"
    return None


def _check_size(bundle: Path, entries: list[zipfile.ZipInfo], folder: Path) -> None:
    size = sum(entry.file_size for entry in entries)
    allowed = max(limits.FREE_EXPANSION_BYTES, bundle.stat().st_size * limits.MAX_EXPANSION)
    if size > allowed or len(entries) > _MOST_ENTRIES:
        raise InputError(
            bundle,
            f"it unpacks to {size:,} bytes in {len(entries):,} files, which is past the limit "
            f"({limits.MAX_EXPANSION} times its size, {_MOST_ENTRIES:,} files)",
            ASK_AGAIN,
        )
    if size > shutil.disk_usage(folder.parent).free:
        raise InputError(
            bundle,
            f"it unpacks to {size:,} bytes, for which the temporary folder has no room",
            "Set TMPDIR to a larger disk.",
        )


def _extract(bundle: Path, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, target: Path) -> None:
    try:
        if entry.is_dir():
            target.mkdir(parents=True, exist_ok=True)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(entry) as packed, target.open("xb") as content:
            shutil.copyfileobj(packed, content)
    except (FileExistsError, NotADirectoryError) as cause:
        raise InputError(
            bundle, f"it has two entries for '{printable(entry.filename)}'", ASK_AGAIN
        ) from cause
