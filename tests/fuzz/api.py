"""`make fuzz-api`: schemathesis over the whole API of a scratch server. Further arguments go to it."""

import json
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from app.commands.rehearse import write_messy_list
from tests.support.server import run_server, trunkcall

NUMBER = "+919800010001"
# Most requests name things that exist, or they would all end at 404. 503 says that the server is busy.
CONFIG = """
[checks]
enabled = false
not_a_server_error = {{enabled = true, expected-statuses = ["2xx", "4xx", "503"]}}
response_schema_conformance.enabled = true

[dictionaries]
campaigns.values = ["{campaign}"]
people.values = ["{number}", "+919800010002", "+919800010003"]

[parameters]
campaign_id = {{dictionary = "campaigns", probability = 0.9}}
user_id = {{dictionary = "people", probability = 0.9}}
"""


def main():
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_messy_list(folder / "leads.csv", datetime.now(UTC).date())
        trunkcall(folder, "leads", "import", "leads.csv", "--campaign", "fuzz").check_returncode()
        token = trunkcall(folder, "tokens", "create", "--role", "admin").stdout.strip()
        with run_server(folder, TRUNKCALL_HTTP_REQUESTS_A_MINUTE=10**6) as server:
            bearer = {"Authorization": f"Bearer {token}"}
            campaign = json.loads(server.get("/campaigns", bearer)[1])["campaigns"][0]["id"]
            (folder / "schemathesis.toml").write_text(CONFIG.format(campaign=campaign, number=NUMBER))
            command = [Path(sys.executable).with_name("schemathesis"), "run", "--phases", "coverage,fuzzing"]
            command += [
                f"http://127.0.0.1:{server.http_port}/openapi.json",
                "-H",
                f"Authorization: Bearer {token}",
            ]
            # It would find its own token's id, and revoke it.
            command += ["--exclude-name", "GET /tokens", "--max-examples", "20", "--request-timeout", "60"]
            status = subprocess.run([*command, *sys.argv[1:]], cwd=folder).returncode
            for fault in (faults := server.events("request failed")):
                print(fault["route"], fault["fault"], fault["place"], sep="\n")
    sys.exit(status or bool(faults))


if __name__ == "__main__":
    main()
