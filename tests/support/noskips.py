"""A pytest plugin that fails skipped tests in CI, where a skip would hide a library that nothing installs."""

import os
import re

import pytest


def _fail_if_skipped(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[-1]
        if not re.search("Windows|macOS", reason):
            report.outcome, report.longrepr = "failed", f"CI may skip only tests for another system. {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
