"""Outlook's calendar and mail, and Microsoft To Do, through Microsoft Graph."""

from pathlib import Path

from aftermeet.providers.microsoft.consent import MicrosoftSignIn
from aftermeet.providers.microsoft.tokens import Tokens
from aftermeet.providers.microsoft.workspace import MicrosoftProvider
from aftermeet.settings import Settings
from aftermeet_agents.ports import Provider, SignIn

__all__ = ["provider", "sign_in"]


def provider(settings: Settings, home: Path) -> Provider:
    return MicrosoftProvider(settings, Tokens(settings, home))


def sign_in(settings: Settings, home: Path) -> SignIn:
    return MicrosoftSignIn(settings, home)
