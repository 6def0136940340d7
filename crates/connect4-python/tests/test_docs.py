"""The examples in the docstrings and in the manual, and the public names."""

import doctest
import inspect
import typing
from pathlib import Path

import connect4_solver as c4
import numpy as np
import pytest

MANUAL = Path(__file__).parents[3] / "docs" / "python.md"
FUNCTIONS = [name for name in c4.__all__ if name.islower()]


@pytest.mark.parametrize("name", ["Board", "Opponent", "Solver", *FUNCTIONS])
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


@pytest.mark.parametrize("name", c4.__all__)
def test_type_hints_resolve(name):
    value = getattr(c4, name)
    typing.get_type_hints(value)
    members = vars(value).values() if inspect.isclass(value) else [value]
    for member in members:
        function = getattr(member, "fget", None) or getattr(member, "__func__", member)
        if inspect.isfunction(function) and function.__module__.startswith("connect4_solver"):
            assert "return" in typing.get_type_hints(function)


def test_nothing_else_is_public():
    assert [name for name in dir(c4) if not name.startswith("_")] == sorted(c4.__all__)
