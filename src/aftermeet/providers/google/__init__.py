"""Delivery to Google Calendar, Google Tasks and Gmail."""

from pathlib import Path

from aftermeet.providers.google.signin import sign_in
from aftermeet.providers.google.workspace import GoogleWorkspace
from aftermeet.settings import Settings
from aftermeet_agents.ports import Provider

__all__ = ["provider", "sign_in"]


def provider(settings: Settings, home: Path) -> Provider:
    return GoogleWorkspace(settings, home)
