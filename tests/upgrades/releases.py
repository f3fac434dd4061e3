"""Every release, and how to install one from this repository's history.

`make test-slow` runs this module first. A test that finds a release missing installs it itself.
"""

import io
import os
import shutil
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path

import pytest
from filelock import FileLock

from tests.support.processes import SHUTBOX, clean_env

# The full commit of each release with its stored format, oldest first. Never take one out.
STORED_FORMATS = {
    "be2e3d5e37fadde616807bc36a0644c42dbcd719": 1,
    "1222b4e7b916dfb7a87109465001d175b372bb66": 2,
}
RELEASES = list(STORED_FORMATS)

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv", path=ROOT / ".tools/uv/bin") or "uv"


@dataclass(frozen=True)
class Version:
    """One version of the project: its files, and the command lines that run it."""

    tree: Path
    python: list
    shutbox: list
    commit: str | None = None

    @property
    def stored_format(self):
        return STORED_FORMATS[self.commit]

    @property
    def js_sdk(self):
        return self.tree / "clients/js/shutbox_js/sdk/index.js"


TODAY = Version(ROOT, [sys.executable], [SHUTBOX])


class NotInHistory(Exception):
    def __init__(self, commit):
        super().__init__(
            f"This copy lacks the released commit {commit[:7]}, so upgrades from it are untested. "
            "In a shallow clone, run `git fetch --unshallow`; in place of an archive, use a clone."
        )


def install(commit, repository=ROOT):
    """The release with its own locked dependencies. Only the first call does any work."""
    folder = repository / ".tools/releases" / commit[:7]
    tree, env, stamp = folder / "tree", folder / "env", folder / "installed"
    # An environment works only where it was made, and with the Python that made it.
    wanted = f"{commit} {folder} {sys.base_prefix} {sys.version}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not stamp.exists() or stamp.read_text() != wanted:
            archive = _archive(commit, repository)
            shutil.rmtree(folder, ignore_errors=True)
            with tarfile.open(fileobj=io.BytesIO(archive)) as files:
                files.extraction_filter = getattr(tarfile, "data_filter", None)  # from 3.11.4
                files.extractall(tree)
            _sync(tree, env)
            stamp.write_text(wanted)
    # -E, or a PYTHONPATH could put today's code in front of the release's.
    python = [env / "bin/python", "-E", "-X", "utf8"]
    return Version(tree, python, [*python, env / "bin/shutbox"], commit)


def install_for_a_test(commit, repository=ROOT):
    """CI must not pass without the release, but someone with only an archive may run the rest."""
    try:
        return install(commit, repository)
    except NotInHistory as missing:
        reason = str(missing)
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def _archive(commit, repository):
    git = ["git", "-C", repository]
    if subprocess.run([*git, "cat-file", "-e", commit], capture_output=True).returncode:
        raise NotInHistory(commit)
    return subprocess.check_output([*git, "archive", commit])


def _sync(tree, env):
    flags = ["--quiet", "--frozen", "--no-dev", "--no-editable", "--compile-bytecode"]
    variables = clean_env(UV_PROJECT_ENVIRONMENT=env, VIRTUAL_ENV=env)
    command = [UV, "sync", *flags, "--python", sys.executable]
    subprocess.run(command, cwd=tree, env=variables, check=True)


if __name__ == "__main__":
    for each in RELEASES:
        try:
            install(each)
        except NotInHistory as missing:
            print(missing, file=sys.stderr)  # the tests then fail or skip
