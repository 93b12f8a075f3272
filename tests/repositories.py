"""Small git repositories, and patches to them, made by git itself."""

import subprocess

from support import write


def git(folder, *arguments):
    settings = ["-c", "user.name=t", "-c", "user.email=t@example.org", "-c", "core.autocrlf=false"]
    return subprocess.run(
        ["git", *settings, *arguments], cwd=folder, capture_output=True, check=True
    ).stdout.decode()


def _stage(folder, files):
    write(folder, {name: content for name, content in files.items() if content is not None})
    for name in (name for name, content in files.items() if content is None):
        (folder / name).unlink()
    git(folder, "add", "--all", "--force")


def commit(folder, files):
    """Returns its id. None deletes a file. The first commit makes the repository."""
    if not (folder / ".git").exists():
        folder.mkdir(parents=True, exist_ok=True)
        git(folder, "init", "--quiet", "--initial-branch=main")
    _stage(folder, files)
    git(folder, "commit", "--quiet", "--allow-empty", "--message", "change")
    return git(folder, "rev-parse", "HEAD").strip()


def diff(folder, files):
    """The patch that makes these changes to HEAD, which stays as it was."""
    _stage(folder, files)
    patch = git(folder, "diff", "--cached", "--binary")
    git(folder, "reset", "--hard", "--quiet")
    return patch
