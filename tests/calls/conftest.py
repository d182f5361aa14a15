"""Tests in this folder run on the virtual clock."""

import functools
import inspect

import pytest

from tests.support.virtual_time import run_virtually


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector, name, obj):
    if name.startswith("test_") and inspect.iscoroutinefunction(obj):

        @functools.wraps(obj)
        def virtually(*args, **kwargs):
            run_virtually(obj(*args, **kwargs))

        setattr(collector.obj, name, virtually)
