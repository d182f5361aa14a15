import sys

from config.settings import Settings
from tests.campaigns.two_dialers import AT_ONCE, crash_run


async def test_no_number_is_rung_twice_at_once_or_past_its_cap_and_no_lead_is_lost(postgres, tmp_path):
    settings = Settings(data_dir=tmp_path / "data", database_url=postgres.new_database())
    counted = await crash_run(settings, 80, [sys.executable, "-m", "tests.campaigns.two_dialers"])
    assert [counted[fault] for fault in ("rung twice at once", "past the cap", "never rung", "lost")] == [
        0
    ] * 4
    assert counted["recovered"] > 0
    assert counted["dials"] - counted["recovered"] <= counted["calls"] <= counted["dials"]
    assert counted["most at once"] <= 2 * AT_ONCE
