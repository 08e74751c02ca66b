import unicodedata

import pytest

from toolsift.suite.rules import Rule


@pytest.mark.parametrize(
    ("rule", "value"),
    [
        ("Straße  7", " STRASSE 7"),
        ("김민수", unicodedata.normalize("NFD", "김민수")),
        ("INV-204", "ＩＮＶ－２０４"),
        (12, 12.0),
        (False, False),
        (0, 0),
        (["a", "b"], ["B", "a"]),
        ("2027-03-09T14:00:00", "2027-03-09 14:00"),
        ("2027-03-09T14:00:00", "2027-03-09T14:00:00Z"),
        ("2027-03-09T14:00+01:00", "2027-03-09T13:00Z"),
        ("09:30", "09:30:00"),
        ({"equals": 2.27, "tolerance": 0.01}, 2.26),
        ({"equals": {"city": "Köln"}}, {"city": "KÖLN"}),
        ({"one_of": ["Köln", "Cologne"]}, "cologne"),
        ({"text": "running late"}, "늦어요"),
        ({"text": "Hanbit Trading", "mentions": ["Hanbit", "한빛"]}, "한빛상사"),
    ],
)
def test_a_right_value_is_accepted(rule, value):
    assert Rule.model_validate(rule).accepts(value)


@pytest.mark.parametrize(
    ("rule", "value"),
    [
        ("inv_204", "inv_2040"),
        ("12", 12),
        (1, True),
        (10**17, 10**17 + 1),
        (["a", "b"], ["a", "a"]),
        (["a"], ["a", "b"]),
        ("2027-03-09T14:00:00", "2027-03-09T15:00:00"),
        ("2027-03-09T14:00+01:00", "2027-03-09T14:00Z"),
        ("2027-03-09", "2027-13-09"),
        ({"equals": 2.27, "tolerance": 0.01}, 2.25),
        ({"text": "running late"}, "  "),
        ({"text": "running late"}, 3),
        ({"text": "Hanbit Trading", "mentions": ["Hanbit"]}, "Trading"),
    ],
)
def test_a_wrong_value_is_refused(rule, value):
    assert not Rule.model_validate(rule).accepts(value)
