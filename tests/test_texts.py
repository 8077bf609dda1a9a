"""The page has words for all that the server can say. tests/client checks the translations."""

import json
import re
from typing import get_args

import pytest

from app import rules
from app.languages import best_language
from app.records.errors import REASONS as RECORD_REASONS
from app.refusals import Code
from app.resources import resource_folder
from app.rules.advice.offers import Caution, Limit
from app.rules.facts import KingsAction


def english(family):
    return json.loads((resource_folder("frontend") / f"texts/en/{family}.json").read_bytes())


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_every_refusal_has_a_text():
    assert {code.value for code in Code} <= english("errors").keys()
    assert set(rules.REASONS) <= english("refusals").keys()
    assert {f"refused.{reason}" for reason in RECORD_REASONS} <= english("replay").keys()


def test_every_fact_and_warning_has_a_text():
    told_as_figures = {"changed", "paid", "volley_began"}
    facts = {fact.__struct_config__.tag for fact in get_args(rules.Fact)} - told_as_figures

    assert facts <= {key.partition(".")[0] for key in english("log")}
    assert {f"king.{action}" for action in get_args(KingsAction)} <= english("log").keys()
    assert {f"warning.{caution}" for caution in get_args(Caution)} <= english("preview").keys()
    assert {f"limit.{limit}" for limit in get_args(Limit)} <= english("preview").keys()


def test_every_mistake_in_a_card_set_is_told_with_its_details():
    texts = english("editor")

    for reason, message in rules.CARD_SET_REASONS.items():
        assert placeholders(texts[f"mistake.{reason}"]) == placeholders(message) - {"problem"}


@pytest.mark.parametrize(
    ("header", "language"),
    [("", "en"), ("tlh, FR-ch;q=0.9, en", "fr"), ("fr;q=1", "fr"), ("fry,;,-", "en")],
)
def test_the_server_speaks_the_first_language_that_it_shares_with_the_browser(header, language):
    assert best_language(header) == language
