"""One call by SIPp."""

import asyncio

from tests.support.asterisk import sipp_command

# Asterisk knows SIPp by its address, so that a scenario needs no digest step.
SIPP_HOST = "127.0.0.2"
SIPP_ENDPOINT = f"""
[sipp]
type = endpoint
context = inbound
allow = !all,ulaw
[sipp]
type = identify
endpoint = sipp
match = {SIPP_HOST}
"""


async def sipp(scenario, port, number, own_port, folder, *further):
    """What went wrong, if anything. It takes the ten ports from `own_port` on."""
    options = f"-m 1 -nostdin -i {SIPP_HOST} -mi {SIPP_HOST} -p {own_port} -min_rtp_port {own_port + 2}"
    command = [*sipp_command(), f"127.0.0.1:{port}", "-sf", scenario, "-key", "number", number]
    process = await asyncio.create_subprocess_exec(
        *command,
        *options.split(),
        *("-ci", SIPP_HOST, "-cp", str(own_port + 1)),
        *further,
        cwd=folder,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
    )
    _, errors = await process.communicate()
    return f"exit {process.returncode}, {errors.decode().strip()}" if process.returncode else ""
