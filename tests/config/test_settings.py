import re
from pathlib import Path

import pytest

from config.settings import PREFIX, SettingError, Settings, load_settings
from config.variables import unknown_variables, variable_names

ROOT = Path(__file__).parents[2]
SECRET = "pä$$ word;#" + "x" * 30
SECRETS = [
    name for name in Settings.model_fields if re.search("password|secret|token$|(llm|tts|stt)_key", name)
]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "secret").write_text(f"{SECRET}\n")
    return tmp_path / "secret"


@pytest.mark.parametrize("name", [*SECRETS, "database_url"])
def test_each_secret_can_be_a_file(name, file, monkeypatch):
    monkeypatch.setenv(f"{PREFIX}{name.upper()}_FILE", str(file))
    settings = Settings(llm_url="http://127.0.0.1:1/v1", llm_model="any")
    secret = settings.llm_key[0] if name == "llm_key" else getattr(settings, name)
    assert secret.get_secret_value() == SECRET and SECRET not in repr(settings)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["", "\n", "\r\n", " \r\n\r\n"])
def test_a_secret_is_read_however_it_was_saved(file, monkeypatch, encoding, end):
    file.write_bytes((SECRET + end).encode(encoding))
    monkeypatch.setenv("TRUNKCALL_ARI_PASSWORD_FILE", str(file))
    assert load_settings().ari_password.get_secret_value() == SECRET


@pytest.mark.parametrize(
    "content", [b"", b"\n", b"hunter2\nhunter3", b"hunter2\xe4", "hunter2".encode("utf-16-le"), b"2" * 70_000]
)
def test_a_file_that_holds_no_secret_is_refused(file, monkeypatch, content):
    file.write_bytes(content)
    monkeypatch.setenv("TRUNKCALL_DATABASE_URL_FILE", str(file))
    with pytest.raises(SettingError, match="DATABASE_URL_FILE must hold") as error:
        load_settings()
    assert "hunter" not in str(error.value)


@pytest.mark.parametrize("path", ["hunter2", ".", "secret/hunter2"])
def test_a_file_that_cannot_be_read_is_never_passed_over(monkeypatch, path):
    monkeypatch.setenv("TRUNKCALL_DATABASE_URL_FILE", path)
    with pytest.raises(SettingError, match="DATABASE_URL_FILE cannot be read") as error:
        load_settings()
    assert "hunter" not in str(error.value)


def test_both_forms_are_refused_unless_the_environment_overrides_the_env_file(file, monkeypatch):
    Path(".env").write_text("TRUNKCALL_ARI_PASSWORD=old\nTRUNKCALL_TOOL_SECRET_FILE=secret\n")
    monkeypatch.setenv("TRUNKCALL_ARI_PASSWORD_FILE", str(file))
    settings = load_settings()
    assert settings.ari_password.get_secret_value() == settings.tool_secret.get_secret_value() == SECRET
    monkeypatch.setenv("TRUNKCALL_ARI_PASSWORD", "other")
    with pytest.raises(SettingError, match="both set"):
        load_settings()


def test_a_mistyped_variable_is_named_with_the_likely_one(monkeypatch):
    Path(".env").write_text("TRUNKCALL_ZZZ=1\nOTHER=1\nTRUNKCALL_TOOL_SECRET_FILE=secret\n")
    monkeypatch.setenv("TRUNKCALL_DATABSE_URL", "hunter2")
    assert list(unknown_variables(Settings)) == [
        "TRUNKCALL_DATABSE_URL is not a setting, and is ignored: did you mean TRUNKCALL_DATABASE_URL?",
        "TRUNKCALL_ZZZ is not a setting, and is ignored: unset it.",
    ]


def test_the_manual_has_every_setting():
    manual = "".join(page.read_text() for page in PAGES)
    named = set(re.findall(r"`([A-Z][A-Z_]+)\b", manual.replace(PREFIX, "`")))
    assert {name.upper() for name in Settings.model_fields} - named == set()


def test_whatever_the_manual_names_is_a_setting():
    named = {name for page in PAGES for name in re.findall(rf"{PREFIX}\w*[A-Z]\b", page.read_text())}
    assert named - variable_names(Settings) == set()


def test_every_setting_is_read():
    files = [file for package in ROOT.glob("*/__init__.py") for file in package.parent.rglob("*.py")]
    product = "".join(file.read_text() for file in files if not file.is_relative_to(ROOT / "tests"))
    read = set(re.findall(r"(?:settings|timing)(?:\(\))?\.(\w+)", product, re.IGNORECASE))
    assert Settings.model_fields.keys() - read == set()
