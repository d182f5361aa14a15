"""Who may use the API, how much, and over what."""

import asyncio
import contextlib
import ipaddress
import json
import logging
import ssl
import threading
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from app.api import reception
from app.api.routes import ROUTES
from config.settings import SettingError, Settings
from storage.store import open_store
from tests.app.areas import people
from tests.app.test_roles import knock
from tests.storage.sample import NOW, PHONE
from tests.support.api import open_api
from tests.support.namespace import loopback_only


@pytest.fixture
def serve(tmp_path, agent):
    def serve(tls=None, **given):
        return open_api(Settings(data_dir=tmp_path, http_port=0, **given), agent, lambda: NOW, tls)

    return serve


@pytest.fixture
async def api(serve):
    async with serve() as api:
        yield api


async def new_subject(api, number):
    ids = await people.furnish(api, number)
    return ids, ids.pop("own_token")


async def test_a_number_opens_nothing_to_another_person_or_tenant(serve, tmp_path, database_url):
    theirs = Settings(data_dir=tmp_path, database_url=database_url, tenant="other")
    async with serve(database_url=database_url) as api, open_store(theirs, lambda: NOW) as other:
        stranger = await api.token("admin", other)
        (ids, own), (_, neighbour) = [await new_subject(api, one) for one in (PHONE, "+919800100001")]
        before = await api.ok("GET", f"/people/{PHONE}")
        for name in (name for name in people.ASKS if "/console" not in name):
            for user_id in (ids["user_id"], PHONE):
                about = ids | {"user_id": user_id}
                assert (await knock(api, people, name, about, neighbour))[0] == 403, name
                status, result = await knock(api, people, name, about, stranger)
                assert not any(ours in json.dumps(result) for ours in ids.values()), name
                assert status == 404 or user_id == PHONE, name
        assert await api.ok("GET", "/people/me", token=own) == before
        assert (await api.ask("POST", "/retrieve", {"user_id": PHONE, "query": "fees"}, token=stranger))[
            0
        ] == 403
        assert (await api.ask("POST", "/people/find", {"user_id": PHONE, "tenant": "other"}))[0] == 422


async def test_a_token_ends_when_revoked_expired_or_its_person_is_erased(api, tmp_path):
    (ids, revoked), (_, erased), (_, expired) = [await new_subject(api, f"+91980010000{n}") for n in range(3)]
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("trunkcall.db*"))
    assert not any(secret[3:].encode() in stored for secret in (revoked, api.admin))

    async def statuses():
        return [(await api.ask("GET", "/people/me", token=one))[0] for one in (revoked, erased, expired)]

    assert await statuses() == [200, 200, 200]
    await api.ok("DELETE", f"/tokens/{ids['token_id']}")
    await api.ok("DELETE", "/people/me", token=erased)
    assert await statuses() == [401, 401, 200]
    api.store.clock = lambda: NOW + timedelta(days=1)
    assert await statuses() == [401, 401, 401]
    assert [one["role"] for one in (await api.ok("GET", "/tokens"))["tokens"]] == ["admin"]


async def test_only_health_needs_no_token(api):
    paths = {"/healthz": 200, "/readyz": 200, "/openapi.json": 401, "/tokens": 401, "/x": 401, "/a%0Ab": 401}
    for path, status in paths.items():
        async with api.session.get(path) as response:
            assert response.status == status


async def test_a_flood_is_refused_and_shuts_nobody_else_out(serve):
    async with serve(http_requests_a_minute=8) as api:
        other = await api.token("auditor")
        assert [(await api.ask("GET", "/tokens"))[0] for _ in range(4)] == [200, 200, 200, 429]
        api.store.clock = lambda wait=int(api.last.headers["Retry-After"]): NOW + timedelta(seconds=wait)
        await api.ok("GET", "/tokens", token=other)
        guesses = [(await api.ask("GET", "/tokens", token=f"tc_{n}"))[0] for n in range(160)]
        assert (guesses[0], guesses[-1]) == (401, 429)
        await api.ok("GET", "/tokens")


async def test_requests_wait_behind_calls_and_only_so_many(serve, monkeypatch):
    monkeypatch.setattr(reception, "MOST_AT_ONCE", 2)
    monkeypatch.setattr(reception, "_MODEL_WAIT_S", 0.3)
    async with serve() as api:
        asked, hung_up = {"query": "what is the fee", "namespaces": ["domain_knowledge"]}, threading.Event()
        live_call = asyncio.create_task(api.pool.run(hung_up.wait))
        try:
            answers = await asyncio.gather(*(api.ask("POST", "/retrieve", asked) for _ in range(3)))
            await api.ok("GET", f"/people/{PHONE}")
        finally:
            hung_up.set()
            await live_call
        assert sorted(status for status, _ in answers) == [429, 503, 503]


async def test_bad_input_gets_one_sentence_in_json(api):
    async def endless():
        for _ in range(100):
            yield b" " * 1024

    about = b'{"user_id": "9876543210", '
    for status, method, path, data in [
        (413, "POST", "/retrieve", b" " * 70_000),
        (413, "POST", "/retrieve", endless()),
        (422, "POST", "/retrieve", b""),
        (422, "POST", "/retrieve", b"[1]"),
        (422, "POST", "/retrieve", b"\xff\xfe"),
        (422, "POST", "/retrieve", b"[" * 60_000),
        (422, "POST", "/retrieve", about + b'"query": "\\ud800"}'),
        (422, "POST", "/retrieve", about + b'"query": "tea", "k": true}'),
        (422, "POST", "/retrieve?k=1", about + b'"query": "tea"}'),
        (422, "POST", "/retrieve", b'{"query": "tea"}'),
        (422, "POST", f"/people/{PHONE}/consents", b'{"domains": ["health"], "granted": "no"}'),
        (422, "PATCH", f"/people/{PHONE}/profile", b'{"zone": "../../etc/passwd"}'),
        (422, "DELETE", f"/people/{PHONE}?memory_id=1", None),
        (422, "DELETE", f"/people/{PHONE}", b'{"memory_id": 1}'),
        (422, "GET", "/people/98765", None),
        (422, "GET", "/people/%00%ff", None),
        (404, "GET", f"/people/{'0' * 24}", None),
        (404, "GET", "/nowhere", None),
        (405, "PUT", "/tokens", None),
    ]:
        got, result = await api.ask(method, path, data=data)
        assert (got, list(result), result["error"][-1]) == (status, ["error"], "."), (path, result)


async def test_a_malformed_request_leaves_no_number_in_the_log(api, caplog):
    caplog.set_level(logging.DEBUG, "aiohttp")
    reader, writer = await asyncio.open_connection("127.0.0.1", api.port)
    with contextlib.closing(writer):
        writer.write(b"GET /people/+91 9876543210 HTTP/1.1\r\n\r\n")
        assert b" 400 " in await reader.readline()
    await api.ok("GET", f"/people/{PHONE}")
    assert "9876543210" not in caplog.text


@pytest.mark.skipif(not loopback_only(), reason="it listens on every address")
@pytest.mark.parametrize(("proxies", "status"), [("", 403), ("192.0.2.0/24", 403), ("::1, 127.0.0.1", 200)])
async def test_beyond_loopback_only_health_is_served_in_the_clear(serve, proxies, status):
    async with serve(http_host="0.0.0.0", http_proxies=proxies) as api, api.session.get("/readyz") as ready:
        assert ready.status == 200
        assert (await api.ask("GET", "/tokens", headers={"X-Forwarded-Proto": "https"}))[0] == status


async def test_tls_is_served_from_a_certificate(serve, tmp_path):
    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=bot"),
        datetime.now(UTC),
    )
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    pem, files = serialization.Encoding.PEM, {"http_cert": tmp_path / "cert", "http_key": tmp_path / "key"}
    files["http_cert"].write_bytes(
        draft.add_extension(address, False).sign(key, hashes.SHA256()).public_bytes(pem)
    )
    with pytest.raises(SettingError, match="TRUNKCALL_HTTP_KEY"):
        await serve(**files).__aenter__()
    files["http_key"].write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    trusting = ssl.create_default_context(cafile=files["http_cert"])
    trusting.verify_flags &= ~ssl.VERIFY_X509_STRICT
    async with serve(trusting, **files) as api:
        assert (await api.ok("GET", "/tokens"))["tokens"]


async def test_the_document_describes_every_route(api):
    document = await api.ok("GET", "/openapi.json")
    assert {f"{method.upper()} {path}" for path, item in document["paths"].items() for method in item} == {
        f"{one.method} {one.path}" for one in ROUTES
    }
    body = document["paths"]["/retrieve"]["post"]["requestBody"]["content"]["application/json"]["schema"]
    assert list(body["properties"]) == ["user_id", "query", "namespaces", "filters", "k"]


async def test_the_metrics_token_opens_metrics_and_nothing_else(serve):
    async with serve(metrics_token=(token := "7" * 32)) as api:
        for path, secret, status in (
            ("/metrics", token, 200),
            ("/metrics", token[1:], 401),
            ("/metrics", None, 401),
            ("/calls", token, 401),
            ("/health/summary", token, 401),
        ):
            assert (await api.ask("GET", path, token=secret))[0] == status, path
