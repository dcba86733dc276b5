"""Builds ONNX Runtime sessions from stored weights, so a model never brings a graph of its own."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

Floats = NDArray[np.float32]
Function = Callable[..., list[Floats]]
"""Takes an array for each input of its graph, and gives one for each output. Thread-safe."""

_OWN_OPERATORS = "com.microsoft"
_OPSETS = [helper.make_opsetid("", 20), helper.make_opsetid(_OWN_OPERATORS, 1)]
_IR_VERSION = 10

onnxruntime.disable_telemetry_events()


class Graph:
    """A value is known by its name. An array among the operands becomes a constant."""

    def __init__(self) -> None:
        self._inputs: list[ValueInfoProto] = []
        self._constants: list[TensorProto] = []
        self._nodes: list[NodeProto] = []

    def input(self, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(f"in{len(self._inputs)}", kind, None))
        return self._inputs[-1].name

    def __call__(self, operator: str, *operands: str | NDArray[Any], **attributes: Any) -> str:
        return self.several(1, operator, *operands, **attributes)[0]

    def several(
        self, count: int, operator: str, *operands: str | NDArray[Any], **attributes: Any
    ) -> list[str]:
        """An operator of ONNX Runtime's own begins with a dot."""
        outputs = [f"value{len(self._nodes)}.{number}" for number in range(count)]
        inputs = [each if isinstance(each, str) else self._constant(each) for each in operands]
        domain = _OWN_OPERATORS if operator.startswith(".") else ""
        node = helper.make_node(operator.lstrip("."), inputs, outputs, domain=domain, **attributes)
        self._nodes.append(node)
        return outputs

    def compile(self, *outputs: str) -> Function:
        results = [helper.make_tensor_value_info(each, TensorProto.FLOAT, None) for each in outputs]
        graph = helper.make_graph(self._nodes, "graph", self._inputs, results, self._constants)
        model = helper.make_model(graph, opset_imports=_OPSETS, ir_version=_IR_VERSION)
        options = onnxruntime.SessionOptions()
        # More threads would only get in the way of other requests.
        options.intra_op_num_threads = 1
        # An arena would keep the room of the largest batch for good.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        # A session that is given bytes keeps them for good, and so holds its weights twice.
        with TemporaryDirectory() as folder:
            (path := Path(folder, "graph.onnx")).write_bytes(model.SerializeToString())
            session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        names = [each.name for each in self._inputs]
        return lambda *arrays: session.run(None, dict(zip(names, arrays, strict=True)))

    def _constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name
