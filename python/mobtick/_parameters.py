"""The engine takes a parameter's value as it is typed after --set."""

import json
from collections.abc import Mapping, Sequence

import numpy as np


def typed(value: object) -> str:
    return str(value) if isinstance(value, str) else _toml(value)


def typed_values(parameters: Mapping[str, object] | None) -> dict[str, str]:
    return {name: typed(value) for name, value in (parameters or {}).items()}


def _toml(value: object) -> str:
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, str | int):
        return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")
    if isinstance(value, float):
        return repr(value)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, Sequence) and not isinstance(value, bytes):
        return "[" + ", ".join(map(_toml, value)) + "]"
    raise TypeError(f"a parameter is a string, number, boolean, sequence or mapping, not {value!r}")
