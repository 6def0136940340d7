"""The examples in the docstrings and in the manual, and the public names."""

import doctest
from pathlib import Path

import connect4_solver as c4
import numpy as np
import pytest

MANUAL = Path(__file__).parents[3] / "docs" / "python.md"


@pytest.mark.parametrize("name", sorted(set(c4.__all__) - {"Game", "Grade", "Match", "Ratings"}))
def test_a_docstring_has_examples_that_hold(name):
    runner, names = doctest.DocTestRunner(), {**vars(c4), "np": np}
    for test in doctest.DocTestFinder().find(getattr(c4, name), name, module=False, globs=names):
        runner.run(test)
    assert runner.tries > 0 and runner.failures == 0


def test_the_examples_of_the_package_and_the_manual_hold():
    text = c4.__doc__ + "\n" + MANUAL.read_text("utf-8").replace("```", "")
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    runner.run(doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, None, 0))
    assert runner.tries > 10 and runner.failures == 0


def test_nothing_else_is_public():
    assert [name for name in dir(c4) if not name.startswith("_")] == sorted(c4.__all__)
