"""One log for our events and the libraries': readable on a terminal, JSON lines anywhere else."""

import logging
import sys
from pathlib import Path

import structlog
from structlog.typing import Processor

from config.errors import TrunkcallError

LOGGER = "trunkcall"


class LogFileError(TrunkcallError):
    """The log file cannot be written."""


def configure_logging(level: str, file: Path | None = None) -> None:
    """Log to stderr, or append to `file`. A second call replaces the first."""
    threshold = logging.getLevelNamesMapping()[level.upper()]
    stamps: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
    ]
    handler = logging.StreamHandler(sys.stderr) if file is None else _file_handler(file)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[*stamps, structlog.stdlib.add_logger_name],
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                *_renderers(terminal=file is None and sys.stderr.isatty()),
            ],
        )
    )
    # Below warning, libraries log SQL parameters and SIP headers, which hold callers' details.
    logging.basicConfig(handlers=[handler], level=max(threshold, logging.WARNING), force=True)
    logging.captureWarnings(True)
    ours = logging.getLogger(LOGGER)
    ours.setLevel(threshold)
    structlog.configure(
        processors=[*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        logger_factory=lambda *_: ours,
    )


def _renderers(*, terminal: bool) -> list[Processor]:
    # Plain tracebacks on both paths: structlog's richer ones print local variables.
    if terminal:
        return [structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)]
    return [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]


def _file_handler(file: Path) -> logging.Handler:
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
        return logging.FileHandler(file, encoding="utf-8")
    except OSError as error:
        raise LogFileError(
            f"The log file {file} cannot be written ({error.strerror}): choose another place."
        ) from None
