"""Shows a long list a page at a time."""

from collections.abc import Sequence
from typing import TypeVar

import streamlit as st

Item = TypeVar("Item")


def page_of(items: Sequence[Item], size: int, key: str) -> Sequence[Item]:
    """Draws the page switch, unless all fit on one page."""
    if len(items) <= size:
        return items
    page = st.pagination(-(-len(items) // size), key=key)
    return items[(page - 1) * size : page * size]
