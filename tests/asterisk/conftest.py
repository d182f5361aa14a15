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
"""


@pytest.fixture(scope="module", params=[22, 16])
def asterisk(request):
    with run_asterisk(request.param, extra_conf={"extensions.conf": DIALPLAN}) as running:
        yield running
