"""A roof that is not there is an error, with its clause."""

import pytest

import pyasl


@pytest.mark.parametrize(
    ("setting", "clause"),
    [
        ("stone building E2 levels 1", "B23.8"),
        ("rooftops\nstone building E2", "B23.8"),
        ("rooftops\nstone building E2 levels 2\nstone rubble E2 level 2", "B23.86"),
    ],
)
@pytest.mark.parametrize("line", ["ask los E2 roof to E6", "A: squad in E2 roof"])
def test_naming_a_missing_roof_is_an_error(setting, line, clause):
    with pytest.raises(pyasl.InputError, match=clause):
        pyasl.run(f"{setting}\n{line}")
