"""Some cases of a long sweep run every time, and the rest run with the slow tests."""

import pytest


def slow_except(cases, *usual):
    """For `parametrize`. A case of several values is a tuple."""
    cases = [*cases]
    assert all(case in cases for case in usual)
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=[] if case in usual else [pytest.mark.slow],
        )
        for case in cases
    ]
