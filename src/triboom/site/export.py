"""Writes a site to a folder or a zip. Only what an earlier export wrote is ever replaced."""

import json
import tempfile
import zipfile
import zlib
from contextlib import ExitStack, suppress
from pathlib import Path

from .digest import digest
from .errors import SiteError
from .options import Files

RECORD = "triboom-export.json"  # the digest of every file written


def export(files: Files, destination: Path) -> None:
    record = json.dumps({name: digest(files[name]) for name in sorted(files)}, indent=0)
    write = _write_zip if destination.suffix.lower() == ".zip" else _write_folder
    try:
        write({**files, RECORD: record.encode()}, destination)
    except OSError as error:
        raise SiteError(f"{destination} cannot be written: {error.strerror}") from None


def _not_ours(path: Path) -> SiteError:
    return SiteError(
        f"{path} is in the way, and is not as `triboom export` wrote it; "
        "move it, or export somewhere else"
    )


def _write_zip(files: Files, destination: Path) -> None:
    if destination.exists() and not _is_our_zip(destination):
        raise _not_ours(destination)
    destination.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".triboom-") as scratch:
        draft = Path(scratch, "site.zip")
        with zipfile.ZipFile(draft, "w") as archive:
            for name, content in files.items():
                member = zipfile.ZipInfo(name)
                member.external_attr = 0o644 << 16  # a web server must be able to read it
                is_packed = name.endswith((".mp3", ".png", ".webp", ".woff2"))
                method = zipfile.ZIP_STORED if is_packed else zipfile.ZIP_DEFLATED
                archive.writestr(member, content, method)
        draft.replace(destination)


def _is_our_zip(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            record = json.loads(archive.read(RECORD))
            names = set(archive.namelist()) - {RECORD}
            return bool(record == {name: digest(archive.read(name)) for name in names})
    except zipfile.BadZipFile, zlib.error, KeyError, ValueError, IsADirectoryError:
        return False


def _write_folder(files: Files, destination: Path) -> None:
    if destination.exists() and not destination.is_dir():
        raise _not_ours(destination)
    ours = _earlier_export(destination)
    changed = [name for name in files if not _holds(destination / name, digest(files[name]))]
    for name in changed:
        path = destination / name
        if (path.exists() or path.is_symlink()) and name not in ours:
            raise _not_ours(path)
    # Assets go first, so that a page never names one that is not there yet.
    changed.sort(key=lambda name: not name.startswith("assets/"))
    destination.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination, prefix=".triboom-") as scratch:
        drafts = [Path(scratch, str(index)) for index in range(len(changed))]
        for name, draft in zip(changed, drafts, strict=True):
            draft.write_bytes(files[name])
        with ExitStack() as rollback:
            for name, draft in zip(changed, drafts, strict=True):
                _swap_in(draft, destination / name, rollback)
            rollback.pop_all()
    for name in ours - files.keys():
        (destination / name).unlink()
        with suppress(OSError):  # stops at the first folder that still holds something
            for folder in Path(name).parents[:-1]:
                (destination / folder).rmdir()


def _swap_in(draft: Path, path: Path, rollback: ExitStack) -> None:
    for folder in reversed(path.parents):
        if not folder.exists():
            folder.mkdir()
            rollback.callback(folder.rmdir)
    earlier = draft.with_suffix(".earlier") if path.exists() else None
    if earlier:
        earlier.write_bytes(path.read_bytes())
    draft.replace(path)
    rollback.callback(lambda: earlier.replace(path) if earlier else path.unlink())


def _holds(path: Path, expected: object) -> bool:
    return path.is_file() and not path.is_symlink() and digest(path.read_bytes()) == expected


def _earlier_export(destination: Path) -> set[str]:
    """The files that an earlier export wrote, and that nobody has changed since."""
    if not (destination / RECORD).exists():
        return set()
    try:
        record = dict(json.loads((destination / RECORD).read_bytes()))
    except ValueError, TypeError:
        raise _not_ours(destination / RECORD) from None
    root = destination.resolve()
    inside = [name for name in record if (root / name).resolve().is_relative_to(root)]
    return {RECORD, *(name for name in inside if _holds(destination / name, record[name]))}
