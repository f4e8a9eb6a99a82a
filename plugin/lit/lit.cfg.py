"""Sets lit up for a kernel project's tests. Its lit.cfg.py loads this one; see lit.md in the manual."""
# flake8: noqa: F821 (lit provides 'config' and 'lit_config')

import os
import shlex
import subprocess
from pathlib import Path

import lit.formats

prefix = Path(__file__).resolve().parents[2]
driver = str(prefix / "bin" / "ascc")

asked = subprocess.run([driver, "-print-prog-name=FileCheck"], capture_output=True, text=True)
if asked.returncode != 0:
    lit_config.fatal(asked.stderr.strip())
tools = [str(prefix / "bin"), os.path.dirname(asked.stdout.strip()), config.environment["PATH"]]
config.environment["PATH"] = os.pathsep.join(filter(None, tools))
config.environment.update({name: value for name, value in os.environ.items() if name.startswith("ASCC_")})

if config.name == "<unnamed>":
    config.name = "kernels"
config.test_format = lit.formats.ShTest()
config.suffixes = {*config.suffixes, ".asc"}
config.excludes = {*config.excludes, "Inputs"}

compiler = f"{shlex.quote(driver)} {lit_config.params.get('ascc_flags', '')}".strip()
config.substitutions += [
    ("%verify", f"{compiler} -fsyntax-only -Xclang -verify -Xclang -verify-ignore-unexpected=note %s"),
    ("%ascc", compiler),
]
