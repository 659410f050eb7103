"""Every .asl file in the repository meets its expectations."""

import pytest
from support import ROOT, failures, rulings

FILES = sorted([*ROOT.glob("tests/rules/**/*.asl"), *ROOT.glob("examples/*.asl")])


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_expectations_are_met(path):
    text = path.read_text(encoding="utf-8")
    found = rulings(text, str(path))

    assert "\nexpect " in text
    assert found
    assert failures(found) == []
