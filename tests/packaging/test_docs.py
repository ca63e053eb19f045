"""The examples in the README and the docs run, and pass mypy."""

import re
import subprocess
import sys

import pytest

import curve25519fast
from toolchains import ROOT


def examples(page):
    return re.findall(r"^```python\n(.*?)^```$", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if examples(page)]


def test_the_examples_are_found():
    assert {"README.md", "api.md"} <= {page.name for page in PAGES}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run_in_order_without_warnings(page, recwarn, request):
    # If an example failed after install(), later tests would compare our core with itself.
    request.addfinalizer(curve25519fast.uninstall)
    namespace = {"__name__": "example"}
    for example in examples(page):
        exec(compile(example, page.name, "exec"), namespace)

    assert not recwarn.list


@pytest.mark.slow
def test_the_examples_pass_mypy(tmp_path):
    for page in PAGES:
        (tmp_path / f"{page.stem.replace('-', '_')}.py").write_text("\n".join(examples(page)))

    mypy = [sys.executable, "-m", "mypy", "--strict", "."]
    output = subprocess.run(mypy, cwd=tmp_path, stdout=subprocess.PIPE, text=True).stdout

    assert output.startswith(f"Success: no issues found in {len(PAGES)} source files")
