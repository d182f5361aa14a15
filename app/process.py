"""What every process of ours does first, before it imports anything heavy."""

import atexit
import gc
import os

# At the usual 700, collections take a fifth of the time of a start or an import.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def prepare_process() -> None:
    # The pool owns the cores; a BLAS that spins while idle would take one for itself.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # Else these report to their makers. ONNX Runtime must be told before it is imported.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Or the interpreter would walk and free every object on its way out.
    atexit.register(gc.freeze)
