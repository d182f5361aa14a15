"""A real `trunkcall serve` whose PostgreSQL goes silent for 30 s, and later dies with it."""

import asyncio
import time

from telephony.caller import on_the_line
from telephony.sip import dial
from tests.campaigns.office import CALLER_ID, phone, write_list, write_policy
from tests.faults.outages import frozen, stopped
from tests.support.callees import Callee
from tests.support.server import run_server, trunkcall

AWAY_S = 30


async def test_calls_go_on_dialling_waits_and_no_opt_out_is_lost(rig, postgres, tmp_path):
    variables = {
        "TRUNKCALL_DATABASE_URL": postgres.new_database(),
        "TRUNKCALL_POLICY": write_policy(tmp_path),
    }
    words = await asyncio.to_thread(rig.speech, "Do not call me again.")

    async def command(*arguments):
        done = await asyncio.to_thread(trunkcall, tmp_path, *arguments, **variables)
        assert done.returncode == 0, done.stderr
        return done

    async def until(condition):
        await asyncio.to_thread(server.until, condition)

    async def opt_out(caller):
        await caller.say(words)
        await until(lambda: any(one["write"] == "end" for one in server.events(kept)[len(earlier) :]))

    kept, earlier = "write kept in the journal", []
    await command(
        "leads", "import", write_list(tmp_path / "list.csv", range(10, 300)), "--campaign", "spring"
    )
    await command("campaign", "start", "spring", "--live", "--caller-id", CALLER_ID, "--per-second", 0.5)
    async with Callee(lambda _: 486) as callee:
        with run_server(
            tmp_path, TRUNKCALL_SIP_TRUNK=f"sip://127.0.0.1:{callee.port}", **variables
        ) as server:
            await until(lambda: callee.calls)
            async with (
                dial("127.0.0.1", server.sip_port, number=phone(1)) as line,
                on_the_line(line) as caller,
            ):
                await caller.listen(quiet_s=0.5)
                async with frozen(None, postgres):
                    back_at = time.monotonic() + AWAY_S
                    await opt_out(caller)
                    await until(lambda: server.events("database away, dialling stopped"))
                    rung, (status, reason) = len(callee.calls), await asyncio.to_thread(server.get, "/readyz")
                    assert status == 503 and "database" in reason
                    await asyncio.sleep(back_at - time.monotonic())
            await until(lambda: server.events("database back"))
            assert len(callee.calls) == rung or server.events("dialling may resume")
            await until(lambda: len(callee.calls) > rung and server.get("/readyz")[0] == 200)

            earlier = server.events(kept)
            async with stopped(None, postgres):
                async with (
                    dial("127.0.0.1", server.sip_port, number=phone(2)) as line,
                    on_the_line(line) as caller,
                ):
                    await caller.listen(quiet_s=0.5)
                    await opt_out(caller)
                server.process.kill()
                server.process.wait()
    assert "Traceback" not in server.log and "opt_out_failed" not in server.log
    listed = await command("calls")
    assert listed.stderr.count("write stored from the journal") == 2
    assert listed.stdout.count("(blocked)  phone  opted_out") == 2
