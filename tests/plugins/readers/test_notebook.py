import json

import pytest

import holsum


def test_text_cells_are_prose_and_outputs_are_left_out(read):
    cells = [
        {"cell_type": "markdown", "source": ["# Tides\n", "We *plot* them."]},
        {"cell_type": "code", "source": "# Plot it.\nplot()", "outputs": [{"text": "It ran."}]},
    ]
    expected = ["# Tides", "We plot them.", "code: # Plot it. plot()"]
    assert read("a.ipynb", json.dumps({"cells": cells})) == expected


@pytest.mark.parametrize(
    "content", ["{", "[]", '{"cells": [{"cell_type": "code", "source": [1]}]}']
)
def test_other_json_is_refused(content, read):
    with pytest.raises(holsum.HolsumError, match="not a notebook"):
        read("a.ipynb", content)
