"""Writes the networks that WeightsFileTest reads, and NumPy's outputs for them.

Run it in this folder, with numpy and safetensors installed. A line of TYPE.txt is an output, and
then the features that are on.
"""

import numpy as np
from safetensors.numpy import save_file

FEATURES, UNITS = 12, 5
SHAPES = {
    "hidden.weight": (UNITS, FEATURES),
    "hidden.bias": (UNITS,),
    "output.weight": (1, UNITS),
    "output.bias": (1,),
}
METADATA = {"float32": {"yomi.format": "1"}, "float64": {"note": 'a "café"'}, "float16": None}

random = np.random.default_rng(1)
for kind, metadata in METADATA.items():
    net = {name: random.normal(size=shape).astype(kind) for name, shape in SHAPES.items()}
    save_file(net, f"{kind}.safetensors", metadata=metadata)
    with open(f"{kind}.txt", "w") as out:
        for count in range(10):
            on = random.integers(FEATURES, size=count)
            inputs = np.bincount(on, minlength=FEATURES).astype("float64")
            units = np.maximum(0, net["hidden.weight"] @ inputs + net["hidden.bias"])
            print((net["output.weight"] @ units + net["output.bias"])[0], *on, file=out)
