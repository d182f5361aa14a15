"""The chart as Helm renders it, checked against Kubernetes' schemas and tried as local processes."""

import asyncio

import aiohttp
import kubernetes_validate
import pytest
import yaml

from app.http import serve_http
from config.settings import Settings
from config.variables import unknown_variables
from telephony.ari import probe
from tests.deploy.containers import ROOT, Container, Image, make_secrets, output_of, validator

CHART = "deploy/helm/trunkcall"
IMAGES = "--set=bot.image=bot:1,asterisk.image=asterisk:1"
EVERYTHING = (
    "--set=hostNetwork=true,bot.tlsSecret=tls,storage.backupClaim=shared,storage.className=fast",
    "--set=bot.env.TRUNKCALL_RATING=true,bot.env.TRUNKCALL_HTTP_REQUESTS_A_MINUTE=1000000",
    '--set-json=volumes=[{"name":"pack","configMap":{"name":"pack"}}]',
    '--set-json=bot.volumeMounts=[{"name":"pack","mountPath":"/pack"}]',
)
# What Kubernetes would fill in.
DOWNWARD = {"fieldRef": "127.0.0.1", "resourceFieldRef": "2"}


def rendered(*options):
    return list(yaml.safe_load_all(output_of(validator("helm", "template", "bank", CHART, IMAGES, *options))))


def pod_of(resources):
    return next(one for one in resources if one["kind"] == "StatefulSet")["spec"]["template"]["spec"]


def container_of(spec, image, pod, folder):
    secrets, volumes = make_secrets(folder / "secret"), {one["name"]: one for one in pod["volumes"]}
    mounts = {
        one["mountPath"]: folder / one["name"] for one in spec["volumeMounts"] if one["mountPath"] != "/tmp"
    }
    for place in mounts.values():
        place.mkdir()
        if secret := volumes.get(place.name, {}).get("secret"):
            for name in [one["key"] for one in secret.get("items", ())] or [
                one.name for one in secrets.iterdir()
            ]:
                (place / name).symlink_to(secrets / name)
    env = {
        one["name"]: one["value"] if "value" in one else DOWNWARD[next(iter(one["valueFrom"]))]
        for one in spec["env"]
    }
    return Container(folder / f"{spec['name']}.log", image.env | env, mounts)


@pytest.mark.parametrize("options", [(), EVERYTHING], ids=["defaults", "everything"])
def test_helm_and_the_schemas_of_kubernetes_accept_it(options):
    output_of(validator("helm", "lint", "--strict", CHART, IMAGES, *options))
    resources = rendered(*options)
    assert {one["kind"] for one in resources} == {"StatefulSet", "Service", "PodDisruptionBudget"}
    for resource in resources:
        kubernetes_validate.validate(resource, "1.29", strict=True)
    pod = pod_of(resources)
    (asterisk,), (bot,) = pod["initContainers"], pod["containers"]
    assert asterisk["restartPolicy"] == "Always" and pod["securityContext"]["runAsNonRoot"]
    assert pod["terminationGracePeriodSeconds"] >= Settings().drain_s + 30
    volumes = {"data", "models", *(one["name"] for one in pod["volumes"])}
    assert {mount["name"] for one in (asterisk, bot) for mount in one["volumeMounts"]} == volumes


@pytest.mark.parametrize(
    "value",
    ["bot.env.TRUNKCALL_ARI_PASSWORD=x", "asterisk.env.ASTERISK_TRUNK_PASSWORD=x", "replica=3", "bot.image="],
)
def test_a_secret_or_a_mistake_in_the_values_is_refused(value):
    done = validator("helm", "template", "bank", CHART, IMAGES, f"--set={value}")
    assert done.returncode and value.partition("=")[0].rpartition(".")[2] in done.stderr


async def test_the_bot_of_a_pod_reads_its_secrets_and_reaches_its_asterisk(folder, ports, monkeypatch):
    pod = pod_of(
        rendered(
            f"--set=asterisk.sipPort={ports['sip']},bot.httpPort={ports['http']}",
            f"--set=asterisk.env.ASTERISK_ARI_PORT={ports['ari']},asterisk.env.ASTERISK_RTP_PORTS={ports['rtp']}",
            f"--set=bot.env.TRUNKCALL_ARI_URL=http://127.0.0.1:{ports['ari']}",
        )
    )
    (sidecar,), (bot,) = pod["initContainers"], pod["containers"]
    for name, value in container_of(bot, Image(ROOT / "Dockerfile"), pod, folder).env.items():
        if name != "PATH":
            monkeypatch.setenv(name, value)
    settings = Settings()
    assert settings.database_url and settings.metrics_token and not list(unknown_variables(Settings))

    asterisk = container_of(sidecar, image := Image(ROOT / "asterisk/Dockerfile"), pod, folder)
    check = sidecar["startupProbe"]["exec"]["command"]
    with asterisk.running(image.entrypoint, lambda: asterisk.run(*check).returncode == 0):
        assert "22." in await probe(settings)
    async with serve_http(settings, lambda: asyncio.sleep(0)), aiohttp.ClientSession() as client:
        for kind in ("startupProbe", "readinessProbe", "livenessProbe"):
            address = f"http://127.0.0.1:{bot['ports'][0]['containerPort']}{bot[kind]['httpGet']['path']}"
            async with client.get(address) as response:
                assert response.status == 200
