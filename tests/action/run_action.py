#!/usr/bin/python3
"""run_action.py [INPUT=VALUE...]: runs the scripts of action.yml in the current folder, as GitHub's runner would.

Steps that use other actions are left out. The summary goes to $RUNNER_TEMP/summary.md, and what would be
uploaded is linked as $RUNNER_TEMP/artifact.
"""
import os
import re
import subprocess
import sys
from pathlib import Path

import yaml

top, temp = Path(os.environ["TOP_SOURCE"]), Path(os.environ["RUNNER_TEMP"])
action = yaml.safe_load((top / "action.yml").read_text())
# No event has happened, so a default that is an expression is empty.
context = {f"inputs.{name}": re.sub(r"\$\{\{.*}}", "", value["default"]) for name, value in action["inputs"].items()}
for name, value in (argument.split("=", 1) for argument in sys.argv[1:]):
    assert name in action["inputs"], name
    context[f"inputs.{name}"] = value


def expand(text):
    return re.sub(r"\$\{\{ (\S+) }}", lambda found: context[found[1]], text)


def is_due(step):
    after = re.fullmatch(r"\$\{\{ !cancelled\(\) && (\S+) == 'success' }}", step.get("if", ""))
    return context[after[1]] == "success" if after else not failed


failed = False
for step in action["runs"]["steps"]:
    if not is_due(step):
        continue
    if "upload-artifact" in step.get("uses", ""):
        (temp / "artifact").symlink_to(expand(step["with"]["path"]))
    if "run" not in step:
        continue
    (temp / "output").write_text("")
    environment = {name: expand(value) for name, value in step["env"].items()}
    environment.update(GITHUB_ACTION_PATH=str(top), GITHUB_WORKSPACE=os.getcwd(), GITHUB_OUTPUT=str(temp / "output"),
                       GITHUB_STEP_SUMMARY=str(temp / "summary.md"))
    status = subprocess.run(["bash", "-eo", "pipefail", "-c", step["run"]], env={**os.environ, **environment})
    failed |= status.returncode != 0
    context[f"steps.{step.get('id')}.outcome"] = "failure" if status.returncode else "success"
    for line in (temp / "output").read_text().splitlines():
        name, value = line.split("=", 1)
        context[f"steps.{step['id']}.outputs.{name}"] = value
sys.exit(int(failed))
