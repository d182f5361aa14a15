"""ONNX Runtime sessions that stay on the calling thread."""

from pathlib import Path

import onnxruntime


def open_session(path: Path, *, inputs_are_bounded: bool = False) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # An arena saves fresh pages on each run, but grows to fit the longest input ever given.
    options.enable_cpu_mem_arena, options.enable_mem_pattern = inputs_are_bounded, False
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
