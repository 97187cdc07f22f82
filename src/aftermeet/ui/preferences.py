"""The forms of the Settings page. A control that the environment or .env overrides is locked, and says so."""

from collections.abc import Callable, Mapping

import streamlit as st

from aftermeet.process import entrance
from aftermeet.settings import USUAL_MAIL_CAP
from aftermeet.ui import notices, text
from aftermeet.ui.intake import zones
from aftermeet.ui.labels import ENGINES, PROVIDERS
from aftermeet.ui.session import actor, app

FORM_WIDTH = 640
EMBEDDERS = {
    "local": "Words and meaning, on this machine",
    "multilingual": "Words and meaning across languages, on this machine (an extra)",
    "none": "Words alone",
    **{name: f"Words and meaning, through {label}" for name, label in ENGINES.items() if name != "builtin"},
}
FAILURES = {
    "none": "None",
    "unauthorized": "Sign-in refused",
    "timeout": "Time-out",
    "lost_reply": "Delivered, but the reply is lost",
    "calendar": "The calendar fails",
    "todo": "The task list fails",
    "email": "Mail fails",
}


def show_delivery() -> None:
    settings, form = app().configuration.current(), Form("delivery")
    with st.form("delivery", width=FORM_WIDTH):
        form.choice("AFTERMEET_PROVIDER", "Provider", PROVIDERS, settings.provider)
        form.line(
            "AFTERMEET_SANDBOX_ADDRESS",
            "Sandbox address",
            settings.sandbox_address,
            settings.sandbox or "Needed in test mode",
        )
        st.caption("In test mode every mail and invitation goes to this address, and says whom it would have reached.")
        if settings.target.simulated:
            form.choice("AFTERMEET_MOCK_FAILURE", "Simulated failure", FAILURES, settings.mock_failure)
            st.caption("See how Aftermeet behaves when a provider lets it down.")
        else:
            cap = "" if settings.daily_mail_cap is None else str(settings.daily_mail_cap)
            form.line("AFTERMEET_DAILY_MAIL_CAP", "Most mails in 24 hours", cap, str(USUAL_MAIL_CAP))
        if settings.provider == "google":
            features = ", ".join(sorted(settings.google_features))
            form.line("AFTERMEET_GOOGLE_FEATURES", "What to ask Google's consent for", features, "")
        elif settings.provider == "microsoft":
            form.line(
                "AFTERMEET_MICROSOFT_CLIENT_ID", "Client id", settings.microsoft_client_id, "Of your Entra application"
            )
            form.line("AFTERMEET_MICROSOFT_TENANT", "Tenant", settings.microsoft_tenant, "common")
        elif settings.provider == "logic_apps":
            for tool, label in (("CALENDAR", "calendar URL"), ("TODO", "to-do URL"), ("EMAIL", "email URL")):
                form.secret(f"LOGIC_APP_{tool}_URL", f"Logic App's {label}")
        form.save()


def show_engine() -> None:
    settings, form = app().configuration.current(), Form("engine")
    with st.form("engine", width=FORM_WIDTH):
        engines = {"": "Automatic: Gemini if it has a key", **ENGINES}
        form.choice("AFTERMEET_ENGINE", "Engine", engines, settings.chosen_engine or "")
        st.caption("The built-in analyst runs on this machine. Any other engine is sent the transcript.")
        form.secret("GEMINI_API_KEY", "Gemini API key")
        form.secret("NVIDIA_API_KEY", "NVIDIA API key")
        form.secret("OPENAI_API_KEY", "OpenAI API key")
        form.secret("TAVILY_API_KEY", "Tavily API key (web search)")
        form.line("AFTERMEET_MODEL", "Model", settings.model, "The engine's default")
        form.line("AFTERMEET_MODEL_ENDPOINT", "Endpoint", settings.model_endpoint, "The engine's default")
        form.choice("AFTERMEET_EMBEDDER", "Guideline search", EMBEDDERS, settings.embedder)
        st.caption(
            "After a change, the next search embeds the guidelines again. A remote embedder is sent their text. "
            "With words alone, rules and earlier decisions are also checked by their words only."
        )
        form.line("AFTERMEET_EMBEDDING_MODEL", "Embedding model", settings.embedding_model, "The embedder's default")
        form.line(
            "AFTERMEET_EMBEDDING_ENDPOINT", "Embedding endpoint", settings.embedding_endpoint, "As for the engine"
        )
        form.save()


def show_general() -> None:
    settings, form = app().configuration.current(), Form("general")
    with st.form("general", width=FORM_WIDTH):
        choices = {zone: zone for zone in sorted({settings.timezone, *zones()})}
        form.choice("AFTERMEET_TIMEZONE", "Time zone", choices, settings.timezone)
        if entrance().mode == "alone":
            form.line("AFTERMEET_OPERATOR", "Your name in the audit trail", settings.operator, actor().name)
        evidence = {"false": "Draft the plan anyway", "true": "Refuse the plan"}
        form.choice(
            "AFTERMEET_REQUIRE_EVIDENCE", "When no guideline applies", evidence, str(settings.require_evidence).lower()
        )
        form.save()


class Form:
    def __init__(self, place: str, check: Callable[[Mapping[str, str]], None] | None = None) -> None:
        """`check` sees the changes before they are stored, and may refuse them."""
        self._check = check
        self._place = place
        self._sources = app().configuration.sources()
        self._shown: dict[str, str] = {}

    def line(self, name: str, label: str, value: str | None, placeholder: str) -> None:
        st.text_input(label, value or "", key=name, placeholder=placeholder, disabled=self._locked(name))
        self._note(name, value or "")

    def choice(self, name: str, label: str, options: Mapping[str, str], value: str) -> None:
        index = list(options).index(value)
        st.selectbox(label, list(options), index, options.__getitem__, key=name, disabled=self._locked(name))
        self._note(name, value)

    def secret(self, name: str, label: str) -> None:
        """The stored value never reaches the page."""
        is_set = self._sources.winner(name) is not None
        placeholder = "Set. Type a new one to replace it." if is_set else "Not set"
        st.text_input(label, key=name, type="password", placeholder=placeholder, disabled=self._locked(name))
        if is_set and not self._locked(name):
            st.checkbox(f"Forget the {label}", key=f"forget-{name}")
        self._note(name, "")

    def save(self) -> None:
        notices.show(self._place)
        st.form_submit_button("Save", type="primary", on_click=self._store)

    def _locked(self, name: str) -> bool:
        return self._sources.locked_by(name) is not None

    def _note(self, name: str, shown: str) -> None:
        if source := self._sources.locked_by(name):
            st.caption(f":material/lock: Locked: {text.literal(name)} is set in {source}.")
        else:
            self._shown[name] = shown

    def _store(self) -> None:
        state = st.session_state
        changes = {name: state[name] for name, shown in self._shown.items() if state[name] != shown}
        changes = {name: "" for name in self._shown if state.get(f"forget-{name}")} | changes
        with notices.posting_errors(self._place):
            if self._check:
                self._check(changes)
            app().configuration.change(actor(), changes)
            for name in changes:
                del state[name]
            notices.post("Saved.", place=self._place)
            if self._place != "engine":
                return
            # Says now, rather than at the next meeting, if the engine lacks its key.
            settings = app().configuration.current()
            app().workflow.engine_for(settings.engine, settings)
