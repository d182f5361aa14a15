"""The parts of the ARI adapter that need no Asterisk."""

from types import SimpleNamespace

import pytest

from config.settings import SettingError, Settings
from telephony.ari import AriEndpoint, AriError
from telephony.ari.capabilities import choose_transport
from telephony.ari.leg import Ending, Leg
from telephony.ari.reconcile import reconcile

MODULES = {
    *("app_stasis", "res_ari_applications", "res_ari_bridges", "res_ari_channels"),
    *("codec_ulaw", "bridge_simple", "chan_rtp", "chan_websocket"),
}


@pytest.mark.parametrize(
    ("version", "transport"),
    [
        ("16.6.0", "rtp"),
        ("certified/18.9-cert16", "rtp"),
        ("20.17.0", "rtp"),
        ("20.18.0", "websocket"),
        ("21.12.0", "rtp"),
        ("22.7.0", "rtp"),
        ("22.10.1~dfsg+~cs6.17.60671434-1", "websocket"),
        ("23.2.0", "websocket"),
        ("24.0.0", "websocket"),
        ("GIT-master-0a1b2c3", "rtp"),
    ],
)
def test_the_version_decides_the_transport(version, transport):
    assert choose_transport(version, MODULES, "auto") == transport


@pytest.mark.parametrize(
    ("version", "absent", "wanted", "advice"),
    [
        ("16.5.1", "", "auto", "upgrade"),
        ("18.9.0", "", "websocket", "TRUNKCALL_ARI_MEDIA"),
        ("22.8.0", "app_stasis", "auto", "app_stasis.so"),
        ("22.8.0", "bridge_simple", "auto", "bridge_simple.so"),
    ],
)
def test_an_unfit_asterisk_is_explained(version, absent, wanted, advice):
    with pytest.raises(AriError, match=advice):
        choose_transport(version, MODULES - {absent}, wanted)


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({}, "Set TRUNKCALL_ARI_URL"),
        ({"ari_url": "http://127.0.0.1:1"}, "Set TRUNKCALL_ARI_PASSWORD"),
        ({"ari_url": "http://me:hunter2@127.0.0.1:1", "ari_password": "x"}, "bare address"),
    ],
)
def test_unusable_settings_are_explained(settings, advice):
    with pytest.raises(SettingError, match=advice) as error:
        AriEndpoint(Settings(_env_file=None, **settings), None)
    assert "hunter2" not in str(error.value)


def test_reconciling_touches_only_what_is_ours():
    def call(app, caller):
        return Leg(SimpleNamespace(app=app), caller)

    live, left, deaf, crashed = (call("bot", name) for name in ("live", "left", "deaf", "stranded"))
    foreign = call("bot-media", "foreign")
    ours = ["live", "deaf", "stranded", "new", live.media_id, left.media_id, crashed.media_id]
    channels = [
        {"id": id_, "dialplan": {"app_name": "Stasis"}} for id_ in (*ours, "foreign", foreign.media_id)
    ]
    channels.append({"id": "watched", "dialplan": {"app_name": "Dial"}})
    bridges = [{"id": c.bridge_id, "channels": [c.id]} for c in (live, crashed, foreign)]

    repairs = reconcile("bot", [live, left, deaf], [*ours, "watched"], channels, bridges)

    assert repairs.ended == [(left, Ending.LEFT), (deaf, Ending.SEND_ON)]
    assert repairs.stranded == ["stranded"]
    assert [channel["id"] for channel in repairs.waiting] == ["new"]
    assert (repairs.orphaned_channels, repairs.orphaned_bridges) == ([crashed.media_id], [crashed.bridge_id])
