"""The alert rules: Prometheus's own checks, and that they fit what a node serves."""

import os
import re
import shutil
import subprocess

import pytest
import yaml

from tests.deploy.image import ROOT
from tests.support.metrics import metric
from tests.support.operations_page import PAGE

ALERTS, CASES = ROOT / "deploy/alerts.yaml", ROOT / "tests/deploy/alerts.test.yaml"
RULES = [rule for group in yaml.safe_load(ALERTS.read_text())["groups"] for rule in group["rules"]]


@pytest.mark.parametrize(
    ("verb", "file"), [("check", ALERTS), ("test", CASES)], ids=["check", "test"]
)
def test_promtool_passes_them(verb, file):
    if not shutil.which("promtool"):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("promtool is missing; `make test-slow` installs it")
    ran = subprocess.run(["promtool", verb, "rules", file], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_every_metric_and_label_that_they_name_is_served(server):
    expressions = " ".join(rule["expr"] for rule in RULES)
    selectors = re.findall(r"\b((?:shutbox|process)_\w+)(?:\{(.*?)\})?", expressions)
    assert len(selectors) == len(RULES) - 1  # `up` is Prometheus's own
    for name, matchers in selectors:
        assert metric(server, name), name
        for label, values in re.findall(r'(\w+)[=!~]+"(.*?)"', matchers):
            for value in values.split("|"):
                assert metric(server, name, **{label: value}), (name, label, value)


def test_each_has_a_case_that_fires_it_and_a_row_in_the_docs():
    cases = [
        c for test in yaml.safe_load(CASES.read_text())["tests"] for c in test["alert_rule_test"]
    ]
    fired = {case["alertname"] for case in cases if case.get("exp_alerts")}
    documented = set(re.findall(r"`(Shutbox[A-Z]\w+)`", PAGE.read_text()))
    assert fired == documented == {rule["alert"] for rule in RULES}
