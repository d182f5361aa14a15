"""Every fuzz target on its own seeds, which needs no atheris."""

import pytest

from tests.fuzz import files, wires, words  # noqa: F401 - they add themselves
from tests.fuzz.target import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_its_properties_hold_for_its_seeds(name):
    seeds = TARGETS[name].corpus()
    assert seeds
    for seed in seeds:
        TARGETS[name].check(seed)
