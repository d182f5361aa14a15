import pytest

from tests.support.asterisk import run_asterisk

DIALPLAN = """
[inbound](+)
exten => 201,1,Stasis(trunkcall)
exten => 202,1,Stasis(trunkcall,unheard-of)
 same => n,Hangup(17)
exten => 203,1,Stasis(other)
exten => 204,1,Ringing()
 same => n,Wait(60)
exten => 205,1,Wait(1)
 same => n,Answer()
 same => n,Echo()
exten => 206,1,Answer()
 same => n,Wait(1)
 same => n,Hangup()
exten => 207,1,Hangup(17)
"""


@pytest.fixture(scope="module", params=[22, 16])
def asterisk(request):
    with run_asterisk(
        request.param, extra_conf={"extensions.conf": DIALPLAN, "modules.conf": "load => app_echo.so"}
    ) as running:
        yield running
