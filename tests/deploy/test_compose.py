"""docker-compose.yml as Compose reads it, with its services run as local processes."""

import asyncio
import fnmatch
import json
import re
import tomllib
import urllib.parse
import urllib.request
from contextlib import ExitStack

import yaml

from config.settings import Settings
from config.variables import variable_names
from deploy.postgres import PROGRAMS, USER, VERSION
from tests.deploy.containers import (
    DRAINING,
    NUMBER,
    ROOT,
    WAIT_S,
    Container,
    Image,
    greeted,
    make_secrets,
    output_of,
    until,
    validator,
)
from tests.support.asterisk import require
from tests.support.postgres import run_postgres

PROGRAMS_OF_IMAGES = {
    "prometheus": ("Prometheus", "usr/bin"),
    "promtool": ("Prometheus", "usr/bin"),
    "pg_isready": ("PostgreSQL", PROGRAMS),
    "createdb": ("PostgreSQL", PROGRAMS),
}


def project(*files, **variables):
    given = [part for file in (ROOT / "docker-compose.yml", *files) for part in ("--file", file)]
    done = validator(
        "docker-compose",
        *given,
        "--env-file=/dev/null",
        "--profile=*",
        "config",
        "--format=json",
        **variables,
    )
    assert not done.stderr
    return json.loads(output_of(done))


def image_of(service):
    return Image(ROOT / service["build"]["context"] / "Dockerfile") if "build" in service else None


class Stack(ExitStack):
    def __init__(self, described, folder):
        super().__init__()
        self._described, self._folder = described, folder

    def container(self, name):
        service, own = self._described["services"][name], self._folder / f"{name}-files"
        mounts = {one["target"]: self._folder / one["source"] for one in service["volumes"]}
        for folder in (own, *mounts.values()):
            folder.mkdir(exist_ok=True)
        files = {}
        for one in service["secrets"]:
            files[one["target"]] = (ROOT / self._described["secrets"][one["source"]]["file"]).read_text()
        for one in service.get("configs", ()):
            files[one["target"]] = self._described["configs"][one["source"]]["content"]
        mounts |= {path: own / path.rpartition("/")[2] for path in files}
        env = (image.env if (image := image_of(service)) else {}) | service.get("environment", {})
        container = Container(own / "log", env, mounts, PROGRAMS_OF_IMAGES)
        for path, text in files.items():
            mounts[path].write_text(container.localised(text))
        return container

    def is_healthy(self, name, container):
        return container.run(*self._described["services"][name]["healthcheck"]["test"][1:]).returncode == 0

    def up(self, name, **variables):
        service, container = self._described["services"][name], self.container(name)
        container.env |= variables
        image = image_of(service)
        command = [*image.entrypoint, *image.cmd] if image else [name, *service["command"]]
        return self.enter_context(container.running(command, lambda: self.is_healthy(name, container)))

    def up_postgres(self):
        """Does what the image's entry point would. Gives the variable by which clients find its port."""
        container = self.container("postgres")
        assert container.env["POSTGRES_USER"] == USER
        password = ROOT / container.env["POSTGRES_PASSWORD_FILE"]
        options = ["-c", "fsync=off", "-k", container.localised("/var/run/postgresql")]
        port = {"PGPORT": str(self.enter_context(run_postgres(*options, password=password)).port)}
        container.env |= port | {"PGPASSWORD": password.read_text().strip()}
        output_of(container.run("createdb", "--host=127.0.0.1", f"--username={USER}", USER))
        assert self.is_healthy("postgres", container)
        return port


def query(port, expression):
    address = f"http://127.0.0.1:{port}/api/v1/query?{urllib.parse.urlencode({'query': expression})}"
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as response:
        return json.load(response)["data"]["result"]


async def test_the_services_take_a_call_report_it_and_drain(folder, ports):
    require("Prometheus")
    own = {
        "bot": {"TRUNKCALL_LANGUAGES": "en", "TRUNKCALL_SIP_PORT": 0},
        "asterisk": {"ASTERISK_SIP_PORT": ports["sip"], "ASTERISK_RTP_PORTS": ports["rtp"]},
    }
    override = folder / "override.yml"
    override.write_text(yaml.dump({"services": {name: {"environment": env} for name, env in own.items()}}))
    secrets = make_secrets(folder / "secrets")
    given = {"BOT_PORT": ports["http"], "ARI_PORT": ports["ari"], "PROMETHEUS_PORT": ports["prometheus"]}
    with Stack(project(override, SECRETS_DIR=secrets, **given), folder) as stack:
        database, asterisk = stack.up_postgres(), stack.up("asterisk")
        bot, prometheus = stack.up("bot", **database), stack.up("prometheus")
        until(lambda: query(ports["prometheus"], "trunkcall_calls_limit"), prometheus.log.read_text)
        for panel in json.loads((ROOT / "deploy/grafana/dashboard.json").read_text())["panels"]:
            for target in panel["targets"]:  # Prometheus answers 400 to a query that it cannot run
                query(
                    ports["prometheus"], re.sub(r"\$__\w+", "1m", target["expr"]).replace("$instance", ".*")
                )

        async with greeted(ports["sip"], secrets / "softphone_password"):
            bot.process.terminate()
            await asyncio.to_thread(until, lambda: DRAINING.search(bot.log.read_text()), bot.log.read_text)
            assert not stack.is_healthy("bot", bot) and bot.process.poll() is None
        assert bot.process.wait(WAIT_S) == 0
        assert NUMBER in output_of(bot.run("trunkcall", "calls", "--json", "--full-numbers"))
        output_of(bot.run("trunkcall", "backup"))
        assert any((folder / "backups").iterdir()) and not list(folder.glob("data/*.db"))

        asterisk.process.terminate()
        asterisk.process.wait(WAIT_S)
        assert not stack.is_healthy("asterisk", asterisk)
        logs = bot.log.read_text() + asterisk.log.read_text()
        assert "is not a setting" not in logs
        assert [file.name for file in secrets.iterdir() if file.read_text().strip() in logs] == []


def test_every_service_is_confined_checked_and_given_its_secrets_as_files(tmp_path):
    described = project(SECRETS_DIR=make_secrets(tmp_path), LLM_REPO="some/model")
    services = described["services"]
    assert {one["file"] for one in described["secrets"].values()} == set(map(str, tmp_path.iterdir()))
    assert {name for name, one in services.items() if not one.get("profiles")} == {
        "bot",
        "asterisk",
        "postgres",
    }
    for name, service in services.items():
        assert re.fullmatch(r"[1-9]\d*:[1-9]\d*", service.get("user") or image_of(service).user), name
        assert service["cap_drop"] == ["ALL"] and service["healthcheck"]["test"], name
        assert "0.0.0.0" not in json.dumps(service), name
        mounted = {one["target"] for one in service.pop("secrets")}
        assert set(re.findall(r"/run/secrets/\w+", json.dumps(service))) <= mounted, name
        for variable in service.get("environment", ()):
            assert not re.search("(PASSWORD|SECRET|TOKEN|KEY)$", variable)
        assert all((ROOT / one["source"]).is_file() for one in service["volumes"] if one["type"] == "bind")
    assert services["postgres"]["image"].startswith(f"postgres:{VERSION}")
    assert services["bot"]["environment"].keys() <= variable_names(Settings)
    llm_port = urllib.parse.urlsplit(services["bot"]["environment"]["TRUNKCALL_LLM_URL"]).port
    assert f"--port {llm_port} " in " ".join(services["llm"]["command"])
    minutes, seconds = map(int, re.findall(r"\d+", services["bot"]["stop_grace_period"]))
    assert 60 * minutes + seconds >= Settings().drain_s + 30


def test_secrets_are_made_once_and_only_their_folder_is_private(tmp_path):
    folder = make_secrets(tmp_path / "a folder")
    first = {file: file.read_text() for file in folder.iterdir()}
    assert len(set(first.values())) == len(first)
    (folder / "database_url").unlink()
    assert {file: file.read_text() for file in make_secrets(folder).iterdir()} == first
    assert folder.stat().st_mode & 0o777 == 0o700
    assert {file.stat().st_mode & 0o777 for file in first} == {0o644}


def test_an_image_is_built_from_every_package_and_from_no_secret():
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    let_in = [line[1:] for line in lines if line.startswith("!")]
    assert "*" in lines and not {"deploy", ".env"} & set(let_in)
    config = tomllib.loads((ROOT / "pyproject.toml").read_text())
    assert all(
        fnmatch.filter(let_in, one) for one in config["tool"]["setuptools"]["packages"]["find"]["include"]
    )


def test_the_manuals_override_file_adds_to_the_stack(tmp_path):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/deploy.md").read_text(), re.DOTALL)[1]
    (tmp_path / "override.yml").write_text(example)
    bot = project(tmp_path / "override.yml")["services"]["bot"]
    assert {"master_key", "outcome_secret"} <= {one["source"] for one in bot["secrets"]}
