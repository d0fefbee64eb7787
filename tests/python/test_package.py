import ast
import re
from pathlib import Path

import pytest

import mobtick
from mobtick import _native
from support import EXAMPLES, ROOT, command_json, python

MANUAL = (ROOT / "docs/python.md").read_text()
# Each sample is followed by what it prints.
SAMPLES = re.findall(r"```python\n([^`]*)```\n\n```text\n([^`]*)```", MANUAL)


def test_every_sample_in_the_docs_has_its_output():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    assert sum(page.read_text().count("```python") for page in pages) == len(SAMPLES) > 0


@pytest.mark.parametrize(("sample", "output"), SAMPLES, ids=range(len(SAMPLES)))
def test_a_sample_prints_what_the_manual_says(tmp_path, sample, output):
    (tmp_path / "examples").symlink_to(EXAMPLES)
    (tmp_path / "sample.py").write_text(sample)
    done = python("sample.py", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, output), done.stderr


def test_the_example_and_the_benchmark_print_the_commands_hash():
    duel = EXAMPLES / "duel.toml"
    expected = command_json("run", duel)["hash"]
    assert python(EXAMPLES / "embedding/run_scenario.py", duel).stdout.splitlines()[-1] == expected
    assert re.fullmatch(rf"[0-9.]+ {expected}\n", python(ROOT / "bench/positions.py", duel, 180).stdout)


def test_the_command_has_the_modules_version_and_its_own_exit_status():
    assert mobtick.__version__ in python("-m", "mobtick", "--version").stdout
    done = python("-m", "mobtick", "run", "no such file.toml")
    assert done.returncode == 2
    assert "no such file.toml" in done.stderr


def stub_members(body):
    """Each name, with the shape of its arguments, its members or its type."""
    members = {}
    for node in body:
        if isinstance(node, ast.ClassDef):
            members[node.name] = stub_members(node.body)
        elif isinstance(node, ast.FunctionDef):
            members[node.name] = (len(node.args.posonlyargs + node.args.args), bool(node.args.posonlyargs))
        elif isinstance(node, ast.AnnAssign) and not node.target.id.startswith("_"):
            members[node.target.id] = node.annotation.id
    return members


def built_members(scope):
    members = {}
    for name, member in vars(scope).items():
        if name.startswith("_"):
            continue
        if isinstance(member, type):
            members[name] = built_members(member)
        elif callable(member):
            ((signature, *_),) = member.__nb_signature__
            signature = re.sub(r"ndarray\[.*?\]", "ndarray", signature)  # Its details are not Python.
            members |= stub_members(ast.parse(signature + ": ...").body)
        else:
            members[name] = type(member).__name__
    return members


def test_the_stub_matches_the_extension():
    package = Path(mobtick.__file__).parent
    assert (package / "py.typed").exists()
    assert stub_members(ast.parse((package / "_native.pyi").read_text()).body) == built_members(_native)
