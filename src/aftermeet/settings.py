"""Settings, and which source each comes from: the environment, then .env, then the Settings page."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Literal, TypeVar, cast
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import platformdirs
import tzlocal
from dotenv import dotenv_values
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    TypeAdapter,
    ValidationError,
)

from aftermeet.decoding import decode_text
from aftermeet_agents.domain.actions import Target
from aftermeet_agents.domain.actors import Role
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.payloads import address_of

Engine = Literal["builtin", "gemini", "nvidia", "openai"]
ProviderName = Literal["mock", "google", "microsoft", "logic_apps"]
MockFailure = Literal["none", "unauthorized", "timeout", "lost_reply", "calendar", "todo", "email"]

GoogleFeature = Literal["calendar", "conflicts", "tasks", "mail", "mail_recovery", "labels", "sheets", "replies"]

USUAL_GOOGLE_FEATURES: frozenset[GoogleFeature] = frozenset({"calendar", "conflicts", "tasks", "mail", "mail_recovery"})
TEST_MODE = "AFTERMEET_TEST_MODE"
USUAL_MAIL_CAP = 400
_BOOLEAN = TypeAdapter(bool)
MOCK_SANDBOX = "sandbox@example.com"
DOTENV = Path(".env")
PAGE = "the Settings page"
DEMO = ("demo mode", {"AFTERMEET_PROVIDER": "mock", "AFTERMEET_SEPARATE_DUTIES": "false"})
PREFIXES = ("AFTERMEET_", "LOGIC_APP_", "LANGFUSE_", "LANGSMITH_")


def zone_name(name: str) -> str:
    """Raises `ValueError` unless `name` is an IANA zone."""
    try:
        return ZoneInfo(name.strip()).key
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise ValueError(f"“{name}” is not a time zone. Use an IANA name such as Asia/Seoul.") from error


def _web_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in {"http", "https"} or not parts.hostname or parts.port == 0:
        raise ValueError("It must be a web address that starts with https:// or http://")
    return text


WebAddress = Annotated[str, AfterValidator(_web_address)]


def words(value: object) -> object:
    return value.replace(",", " ").replace(";", " ").split() if isinstance(value, str) else value


def _member(text: str) -> str:
    """An address, or @domain for everyone there."""
    domain = text.removeprefix("*").startswith("@")
    try:
        address = address_of(f"x{text.removeprefix('*')}" if domain else text).lower()
    except ValueError as error:
        raise ValueError(f"“{text}” is neither an address nor a domain such as @example.org") from error
    return address[1:] if domain else address


Members = Annotated[frozenset[Annotated[str, AfterValidator(_member)]], BeforeValidator(words)]


@cache
def _machine_zone() -> str:
    try:
        return zone_name(tzlocal.get_localzone_name() or "UTC")
    except (LookupError, ValueError):
        return "UTC"


class Variables(BaseModel):
    """Each field's variable is its name in capitals: after AFTERMEET_, unless it has an alias of its own."""

    model_config = ConfigDict(frozen=True, alias_generator=lambda name: f"AFTERMEET_{name.upper()}")


Parsed = TypeVar("Parsed", bound=Variables)


class Settings(Variables):
    chosen_engine: Engine | None = Field(default=None, alias="AFTERMEET_ENGINE")
    model: str | None = None
    model_endpoint: WebAddress | None = None
    provider: ProviderName = "mock"
    test_mode: bool = True
    sandbox_address: Annotated[str, AfterValidator(address_of)] | None = None
    timezone: Annotated[str, AfterValidator(zone_name)] = Field(default_factory=_machine_zone)
    require_evidence: bool = False
    embedder: Literal["local", "multilingual", "none", "gemini", "nvidia", "openai"] = "local"
    embedding_model: str | None = None
    embedding_endpoint: WebAddress | None = None
    memory_confidence: float = Field(default=0.5, ge=0, le=1)
    memory_repeat: float | None = Field(default=None, gt=0, le=1)
    memory_topic: float | None = Field(default=None, gt=0, le=1)
    reflection_seconds: float = Field(default=300, ge=1, le=86_400)
    operator: str | None = None
    viewers: Members = frozenset()
    approvers: Members = frozenset()
    executors: Members = frozenset()
    admins: Members = frozenset()
    separate_duties: bool = False
    provider_timeout: float = Field(default=30, gt=0, le=600)
    daily_mail_cap: int | None = Field(default=None, ge=0)
    public_url: WebAddress | None = None
    google_endpoint: WebAddress | None = None
    google_credentials: Path | None = None
    google_features: Annotated[frozenset[GoogleFeature], BeforeValidator(words)] = USUAL_GOOGLE_FEATURES
    microsoft_client_id: str | None = None
    microsoft_tenant: str = Field(default="common", pattern=r"^[\w.-]+$")
    microsoft_endpoint: WebAddress | None = None
    logic_app_calendar_url: SecretStr | None = Field(default=None, alias="LOGIC_APP_CALENDAR_URL")
    logic_app_todo_url: SecretStr | None = Field(default=None, alias="LOGIC_APP_TODO_URL")
    logic_app_email_url: SecretStr | None = Field(default=None, alias="LOGIC_APP_EMAIL_URL")
    mock_failure: MockFailure = "none"
    mock_delay: float = Field(default=0, ge=0, le=600)
    gemini_api_key: SecretStr | None = Field(default=None, alias="GEMINI_API_KEY")
    google_api_key: SecretStr | None = Field(default=None, alias="GOOGLE_API_KEY")
    nvidia_api_key: SecretStr | None = Field(default=None, alias="NVIDIA_API_KEY")
    openai_api_key: SecretStr | None = Field(default=None, alias="OPENAI_API_KEY")
    tavily_api_key: SecretStr | None = Field(default=None, alias="TAVILY_API_KEY")
    tavily_endpoint: WebAddress | None = None

    @property
    def gemini_key(self) -> SecretStr | None:
        return self.gemini_api_key or self.google_api_key

    @property
    def engine(self) -> Engine:
        return self.chosen_engine or ("gemini" if self.gemini_key else "builtin")

    @property
    def members(self) -> dict[Role, frozenset[str]]:
        return dict(zip(Role, (self.viewers, self.approvers, self.executors, self.admins), strict=True))

    @property
    def target(self) -> Target:
        return Target(provider=self.provider, test_mode=self.test_mode)

    @property
    def mail_cap(self) -> int | None:
        """The default stays under the 500 a day at which Gmail locks an account. The mock has none."""
        return USUAL_MAIL_CAP if self.daily_mail_cap is None and self.provider != "mock" else self.daily_mail_cap

    @property
    def sandbox(self) -> str | None:
        return self.sandbox_address or (MOCK_SANDBOX if self.provider == "mock" else None)


VARIABLES = frozenset(field.alias or name for name, field in Settings.model_fields.items())
SECRETS = frozenset(name for name in VARIABLES if name.endswith("_KEY") or name.startswith("LOGIC_APP_"))


@dataclass(frozen=True)
class Sources:
    """Each source's values, the strongest first."""

    layers: tuple[tuple[str, Mapping[str, str]], ...]

    @classmethod
    def read(cls, environment: Mapping[str, str], stored: Mapping[str, str]) -> "Sources":
        named = (("the environment", environment), ("the .env file", _dotenv()), (PAGE, stored))
        sources = cls(tuple((source, _ours(values)) for source, values in named))
        demo = sources.winner("AFTERMEET_DEMO")
        return cls((DEMO, *sources.layers)) if demo and _is_on(demo[1]) else sources

    def winner(self, name: str) -> tuple[str, str] | None:
        """The source that decides a setting, and its value. Test mode is on if any source says so."""
        given = [(source, values[name]) for source, values in self.layers if name in values]
        if name == TEST_MODE:
            given.sort(key=lambda pair: not _is_on(pair[1]))
        return given[0] if given else None

    def locked_by(self, name: str) -> str | None:
        """The source that makes a control on the Settings page useless."""
        winner = self.winner(name)
        if not winner or winner[0] == PAGE or (name == TEST_MODE and not _is_on(winner[1])):
            return None
        return winner[0]

    def settings(self) -> Settings:
        return self.parsed(Settings)

    def parsed(self, model: type[Parsed]) -> Parsed:
        winners = {name: winner for _, values in self.layers for name in values if (winner := self.winner(name))}
        try:
            return cast(Parsed, _validated(model, frozenset((name, value) for name, (_, value) in winners.items())))
        except ValidationError as error:
            fault = error.errors()[0]
            name = str(fault["loc"][0])
            cause = fault["msg"].removeprefix("Value error, ").replace("Input should", "It should").rstrip(".")
            cause = "It should be true or false" if fault["type"] == "bool_parsing" else cause
            source = winners[name][0]
            words = name.removeprefix("AFTERMEET_").replace("_", " ").lower()
            setting = f"The {words}" if source == PAGE else f"{name} in {source}"
            raise BadInput(f"{setting} is not valid. {cause}.", setting=name) from None


def home_folder(environment: Mapping[str, str]) -> Path:
    given = Sources.read(environment, {}).winner("AFTERMEET_HOME")
    return (
        Path(given[1]).expanduser().absolute() if given else platformdirs.user_data_path("aftermeet", appauthor=False)
    )


@lru_cache(maxsize=8)
def _validated(model: type[Variables], values: frozenset[tuple[str, str]]) -> Variables:
    """Settings are read again before each outside call, and seldom differ."""
    return model.model_validate(dict(values))


def _ours(values: Mapping[str, str]) -> dict[str, str]:
    names = [name for name in values if name.startswith(PREFIXES) or name.endswith("_API_KEY")]
    return {name: value for name in names if (value := values[name].strip())}


def _dotenv() -> Mapping[str, str]:
    return _variables_in(DOTENV.read_bytes()) if DOTENV.is_file() else {}


@lru_cache(maxsize=1)
def _variables_in(data: bytes) -> Mapping[str, str]:
    if not data.strip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"):
        return {}
    values = dotenv_values(stream=io.StringIO(decode_text(data, ".env")), interpolate=False)
    return {name: value for name, value in values.items() if value}


def _is_on(value: str) -> bool:
    try:
        return _BOOLEAN.validate_python(value)
    except ValidationError:
        return False
