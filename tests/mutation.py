"""Damages one place of a JSON value."""

from hypothesis import strategies as st

ODD_VALUES = st.sampled_from([None, True, -1, 0, 1, 2, 7, 10**30, 1.5, "", "x", "\ud800", [], [[]], [None], {}])


def mutated(root, data):
    parent = root
    key = data.draw(st.sampled_from(list(root)))
    while isinstance(parent[key], list | dict) and parent[key] and data.draw(st.integers(0, 5)):
        parent = parent[key]
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
    if data.draw(st.integers(0, 3)):
        siblings = list(parent.values() if isinstance(parent, dict) else parent)
        parent[key] = data.draw(ODD_VALUES | st.sampled_from(siblings))
    else:
        del parent[key]
    return root
