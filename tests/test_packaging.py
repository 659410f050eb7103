"""A wheel carries the rules and the grammar, and runs away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile

from serving import serving
from support import ROOT

from pyasl.base.cache import _folder


def test_a_wheel_rules_from_any_folder(tmp_path):
    source = tmp_path / "source"
    for name in ("pyasl", "rules", "grammar", "examples", "docs", "tests/rules"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    warm = {**os.environ, "PYASL_CACHE": str(_folder())}  # which has each rule file compiled already
    build = "import sys, setuptools.build_meta as backend; backend.build_wheel(sys.argv[1])"
    subprocess.run([sys.executable, "-c", build, tmp_path], cwd=source, env=warm, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = set(wheel.namelist())

    done = subprocess.run(
        [sys.executable, "-m", "pyasl", "run", ROOT / "examples" / "tank_at_a_roadblock.asl"],
        cwd=tmp_path / "site",
        env={**os.environ, "PYASL_CACHE": str(tmp_path / "cache")},
        capture_output=True,
        text=True,
        check=True,
    )

    assert done.stdout.startswith("ILLEGAL")
    assert not list((tmp_path / "cache").glob("part-*")), "the wheel's rules were compiled again"
    with serving(cwd=tmp_path / "site", env={**os.environ, "PYASL_CACHE": str(tmp_path / "cache")}) as server:
        assert server.fetch("GET", "/page.js")[0] == 200
        example = server.post("start")["examples"]["tank_at_a_roadblock.asl"]
        assert "ILLEGAL" in server.post("show", text=example, caret=None)["rulings"][0]
    files = {
        path.relative_to(source).as_posix()
        for name in ("pyasl", "rules", "grammar")
        for path in (source / name).rglob("*.*")
    }
    assert {
        name if name.startswith("pyasl/") else f"pyasl/{name}" for name in files if "__pycache__" not in name
    } <= packed
