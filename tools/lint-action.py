#!/usr/bin/python3
"""Runs actionlint on action.yml, and on the workflows that docs/review.md shows.

actionlint reads only workflows. So it gets the action's steps as a workflow of their own, and the examples
as those of a repository that holds the action.
"""
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

TOP = Path(__file__).resolve().parent.parent


def steps_as_workflow() -> str:
    action = yaml.safe_load((TOP / "action.yml").read_text())
    inputs = {name: {"type": "string", "default": value["default"]} for name, value in action["inputs"].items()}
    outputs = {name: value["value"] for name, value in action["outputs"].items()}
    job = {"runs-on": "ubuntu-latest", "outputs": outputs, "steps": action["runs"]["steps"]}
    return str(yaml.safe_dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}}))


with tempfile.TemporaryDirectory() as repository:
    workflows = Path(repository, ".github/workflows")
    workflows.mkdir(parents=True)
    Path(repository, ".git").mkdir()
    shutil.copy(TOP / "action.yml", repository)
    (workflows / "steps-of-action.yml").write_text(steps_as_workflow())
    for number, example in enumerate(re.findall(r"(?ms)^```yaml\n(.*?)^```", (TOP / "docs/review.md").read_text()), 1):
        (workflows / f"example-{number}-of-review.md.yml").write_text(re.sub(r"\S+/terrac@\S+", "./", example))
    sys.exit(subprocess.run(["actionlint"], cwd=repository).returncode)
