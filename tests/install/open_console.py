"""Starts `trunkcall serve`, signs in by its link, and opens all that the menu's pages link to or load."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

LOG = Path.home() / ".local" / "serve.log"
DEPTH = 3


def browse(link):
    browser, origin = build_opener(ProxyHandler({}), HTTPCookieProcessor()), urljoin(link, "/")[:-1]
    fields = re.findall(
        r'<input type="hidden" name="(\w+)" value="([^"]*)"', browser.open(link).read().decode()
    )
    browser.open(Request(origin + urlsplit(link).path, urlencode(fields).encode(), {"Origin": origin}))
    seen = {"/console"}
    for _ in range(DEPTH):
        pages = [browser.open(origin + path) for path in sorted(seen)]  # it raises unless the answer is good
        assert not [page.url for page in pages if "sign-in" in page.url]
        text = "".join(page.read().decode(errors="replace") for page in pages)
        opened, seen = len(seen), seen | set(re.findall(r'(?:href|src)="(/console[^"?#]*)"', text))
    print(f"Signed in, and opened {opened} pages and files.")


def main():
    environment = os.environ | {"TRUNKCALL_HTTP_PORT": "0"}
    with (
        LOG.open("w") as log,
        subprocess.Popen(
            ["trunkcall", "serve"], env=environment, stdout=subprocess.PIPE, stderr=log
        ) as server,
    ):
        try:
            link = re.search(r"http\S+", server.stdout.readline().decode())
            assert link, LOG.read_text()
            browse(link[0])
        finally:
            server.terminate()
    events = [json.loads(line) for line in LOG.read_text().splitlines()]
    if errors := [event for event in events if event["level"] == "error"]:
        sys.exit(f"The server logged errors: {errors}")


if __name__ == "__main__":
    main()
