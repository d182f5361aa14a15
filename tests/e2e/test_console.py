"""A manager's first hour, in Chromium, against `trunkcall serve`."""

import csv
import os
import re
import wave
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect, sync_playwright

from app.commands.rehearse import write_messy_list
from config.settings import Settings
from speech.piper import PiperSynthesizer
from speech.tts import Voice
from telephony.customer import utter
from tests.support.fetch import CALLER_VOICES, chromium
from tests.support.server import run_server

NAME = "<script>alert(1)</script>"
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
)
PATIENCE_MS = 120_000
RATE_HZ = 8000


@pytest.fixture
def page(tmp_path):
    if not chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    question = utter(
        PiperSynthesizer(Settings().cache_dir),
        "What are your fees?",
        Voice(CALLER_VOICES[0], 1.0, variation=0),
    )
    with wave.open(str(microphone := tmp_path / "microphone.wav"), "wb") as file:
        file.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
        file.writeframes(bytes(2 * 4 * RATE_HZ) + bytes(question) + bytes(2 * 4 * RATE_HZ))  # it loops
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        flags = [*FLAGS, f"--use-file-for-fake-audio-capture={microphone}"]
        page = playwright.chromium.launch(executable_path=chromium(), args=flags).new_page()
        page.set_default_timeout(PATIENCE_MS)
        faults = []
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        yield page
        assert not faults


def test_from_signing_in_to_a_spoken_call(page, tmp_path):
    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def follow(name):
        page.get_by_role("link", name=name, exact=True).first.click()

    today = (datetime.now(UTC) - timedelta(days=1)).date()
    write_messy_list(leads := tmp_path / "leads.csv", today)
    lines = leads.read_text().splitlines()
    leads.write_text(
        "\n".join([*lines[:3], f"L-X;{NAME};9800019999;1L;18;;Y;{today:%d/%m/%Y};N", *lines[3:]])
    )

    with run_server(tmp_path) as server:
        page.goto(server.until(lambda: re.search(r"http://\S+link=\S+", server.log))[0])
        press("Sign in")
        page.get_by_label("Name").fill("January")
        page.keyboard.press("Enter")

        page.get_by_label("Drop a lead file here").set_input_files(leads)
        press("Check the file")
        expect(page.get_by_label("Read Mob No. as")).to_have_value("phone")
        expect(page.get_by_role("cell", name=NAME, exact=True)).to_be_visible()
        with page.expect_download() as rejects:
            press("Download rejected rows")
        assert "9.8E+09" in rejects.value.path().read_text()
        page.get_by_role("button", name=re.compile(r"Import \d+ leads")).click()
        follow("Rehearse next")

        page.get_by_label("Leads, from the top").fill("12")
        press("Rehearse")
        with page.expect_download() as results:
            press("Export")
        rows = list(csv.DictReader(results.value.path().read_text("utf-8-sig").splitlines()))
        assert (len(rows), rows[0]["name"], rows[0]["phone"]) == (12, NAME, "*********9999")
        assert any(row["talk"] for row in rows)

        follow("People")
        page.get_by_label("Phone number", exact=True).fill("98000 19999")
        press("Look up")
        expect(page.get_by_role("heading", level=1)).to_have_text(NAME)
        follow("Erase…")
        page.get_by_label("I understand").check()
        press("Erase for good")
        expect(page.get_by_role("status").first).to_contain_text("erased")
        follow("Campaigns")
        follow("January")
        follow("Rehearsal")
        with page.expect_download() as results:
            press("Export")
        assert NAME not in results.value.path().read_text()

        follow("Try it")
        press("Start talking")
        expect(page.locator("#turns .caller").first).to_contain_text("fees")
        expect(page.locator("#sources")).to_contain_text("fees")
        page.locator("#hang-up").click()

        press("Sign out")
        expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
        assert "9800019999" not in server.log and not server.events("request failed")
