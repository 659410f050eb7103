"""The judgements in scripts/errata.toml, and the page that is written from them."""

import pytest
from findings import ERRATA, PAGE, Found, Judgement, complaints, judgements, recorded, section, shown

from pyasl.asp.rulebase import rule_base
from pyasl.checker.witness import replay

JUDGED = judgements(ERRATA.read_text("utf-8"))
PUBLISHED = recorded(PAGE.read_text("utf-8"))


def test_every_published_finding_is_judged_and_the_page_has_every_judgement():
    assert [*complaints(PUBLISHED, JUDGED)] == []
    assert [heading for heading, each in JUDGED.items() if each.says not in PAGE.read_text("utf-8")] == []


def test_a_finding_with_no_judgement_gets_a_table_that_counts_only_once_filled_in():
    (table,) = complaints({"Gap: X1": Found("It is open.", "")}, {})

    assert judgements(table) == {}
    assert [*judgements(table.replace('""', '"rulebook"'))] == ["Gap: X1"]


def test_a_witness_of_ours_that_shows_no_fault_gives_way_to_the_searchs():
    found, ours = PUBLISHED["Dead: B29.5"], Judgement("rulebook", "", "", "ask los G8 to H8\n", ["final-kia"])

    assert f"```asl\n{found.witness}```" in section("Dead: B29.5", found, ours)


@pytest.mark.parametrize(
    ("heading", "field", "value"),
    [
        ("Conflict: A12.33 and B.2", "cost", 2),  # the road, doubled
        ("Conflict: A4.132 and B9.4", "cost", 2),  # a wall and the road
        ("Conflict: A4.31 and B29.4", "cost", 3),  # Bypass, the extension and Open Ground
        ("Conflict: B29.5 and B9.3", "kill", 5),  # 30 FP, with no DRM
    ],
)
def test_a_mended_finding_is_gone_from_the_literal_clauses_but_still_cites_its_interpretation(heading, field, value):
    judgement = JUDGED[heading]

    usual = replay(judgement.witness, rule_base())

    assert shown(heading, judgement.witness) is None
    assert usual.answer[field] == value
    assert set(judgement.takes) <= set(usual.interpretations)
