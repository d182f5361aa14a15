import pytest

from language.table import load_table


def test_a_table_is_loaded_once():
    assert load_table("en") is load_table("en")


@pytest.mark.parametrize("code", ["xx", "", "../tables/en"])
def test_an_unknown_language_names_the_known_ones(code):
    with pytest.raises(LookupError, match=r"no table for the language .*choose from: .*en"):
        load_table(code)
