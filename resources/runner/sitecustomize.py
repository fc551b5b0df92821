"""Runs wrap_tools.sh just before conda-build starts a build script, and leaves no trace in the environment."""

import os
import subprocess
import sys
from typing import Any

HERE = os.path.dirname(__file__)


def before_a_script(event: str, arguments: tuple[Any, ...]) -> None:
    if event != "subprocess.Popen":
        return
    _, _, folder, variables = arguments
    if variables and variables.get("CONDA_BUILD_STATE") == "BUILD" and "BUILD_PREFIX" in variables:
        hook = os.path.join(os.path.dirname(HERE), "wrap_tools.sh")
        subprocess.run(["bash", hook, variables["BUILD_PREFIX"], variables["PREFIX"]], cwd=folder, check=False)


own_path = os.environ.pop("PYTHONPATH", "").partition(os.pathsep)[2]
if own_path:
    os.environ["PYTHONPATH"] = own_path
sys.addaudithook(before_a_script)
