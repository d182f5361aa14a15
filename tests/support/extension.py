"""Our Asterisk as the PBX of the `pjsua2` extra: the bot registers as the softphone, and callers dial 300."""

import importlib.util
import os
import platform
import sys

import pytest

DIALPLAN = """
[inbound](+)
exten => 300,1,Dial(PJSIP/softphone,30)
 same => n,Hangup(${HANGUPCAUSE})
exten => _+91.,1,Dial(PJSIP/trunk/sip:${EXTEN}@127.0.0.1:${CALLEE_PORT})
 same => n,Hangup(${HANGUPCAUSE})
"""
HAS_PJSUA2 = bool(importlib.util.find_spec("pjsua2"))


def require_pjsua2():
    if not HAS_PJSUA2:
        has_wheel = sys.version_info < (3, 13) and platform.machine() == "x86_64"
        give_up = pytest.fail if has_wheel and os.environ.get("CI") else pytest.skip
        give_up(
            "pjsua2 is not installed: it has wheels only for Python 3.11 and 3.12, and none for Linux on Arm"
        )


def account_at(asterisk):
    """The settings of the extension."""
    require_pjsua2()
    return {
        "extension": f"sip://softphone@{asterisk.host}:{asterisk.sip_port}",
        "extension_password": asterisk.sip_password,
        "extension_port": 0,
    }


def ring_extension(asterisk, number="+919876543210", **options):
    return asterisk.dial(number, to="300", username="trunk", password=asterisk.trunk_password, **options)
