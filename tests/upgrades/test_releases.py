"""An installed release is the old code, and a copy without the history says so."""

import json
import subprocess
import tomllib
from pathlib import Path

import pytest

from tests.support.processes import clean_env
from tests.upgrades.releases import RELEASES, ROOT, install, install_for_a_test

WHAT_IS_LOADED = """
import importlib, importlib.metadata as metadata, json, sys
folders = {name: importlib.import_module(name).__path__[0] for name in sys.argv[1:]}
print(json.dumps([folders, {each.name: each.version for each in metadata.distributions()}]))
"""


def git(*arguments, cwd=ROOT):
    return subprocess.check_output(["git", *arguments], cwd=cwd, text=True)


def test_it_runs_the_files_and_the_locked_dependencies_of_its_commit(release, tmp_path):
    project = tomllib.loads(git("show", f"{release.commit}:pyproject.toml"))
    sources = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    asking = [*release.python, "-c", WHAT_IS_LOADED, *(Path(source).name for source in sources)]
    env = clean_env(PYTHONPATH=ROOT / "server")
    folders, versions = json.loads(subprocess.check_output(asking, cwd=tmp_path, env=env))

    for source in sources:
        folder = Path(folders[Path(source).name])
        assert folder.is_relative_to(release.tree.parent)
        listed = git("ls-tree", "-r", f"{release.commit}:{source}").splitlines()
        _, _, hashes, names = zip(*map(str.split, listed), strict=True)
        assert git("hash-object", *(folder / name for name in names)).split() == list(hashes)
    locked = tomllib.loads(git("show", f"{release.commit}:uv.lock"))["package"]
    installed = {(name.lower().replace("_", "-"), version) for name, version in versions.items()}
    assert installed <= {(package["name"], package["version"]) for package in locked}


def test_it_is_installed_only_once(release):
    command = release.shutbox[-1]
    made = command.stat().st_mtime_ns
    assert install(release.commit) == release
    assert command.stat().st_mtime_ns == made


@pytest.mark.parametrize("copy", ["archive", "clone without the commit"])
@pytest.mark.parametrize(
    ("ci", "outcome"), [("true", pytest.fail.Exception), ("", pytest.skip.Exception)]
)
def test_without_the_history_ci_fails_and_others_skip(copy, ci, outcome, tmp_path, monkeypatch):
    if copy != "archive":
        git("init", "--quiet", cwd=tmp_path)
    monkeypatch.setenv("CI", ci)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    # Both are caught, or a skip in place of the failure would only skip this test.
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception)) as raised:
        install_for_a_test(RELEASES[0], tmp_path)
    assert raised.type is outcome
    assert raised.match(f"lacks the released commit {RELEASES[0][:7]}.*git fetch --unshallow")
