"""The docs lead to pages, headings, files and commands that exist."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from app.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_names_only_what_exists(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))
    files = re.findall(r"`((?:app|bench|examples|frontend|scripts|tests)/[\w/.-]+)`", prose(page))

    assert [link for link in links if not leads_somewhere(page, link)] == []
    assert [file for file in files if not (ROOT / file).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_names_only_commands_and_flags_that_exist(page):
    text, commands = page.read_text("utf-8"), get_command(main).commands
    targets = re.findall(r"^(\w+):", (ROOT / "Makefile").read_text(), re.MULTILINE)

    for name, rest in re.findall(r"(?:^|`|\$ )troyes ([a-z][\w-]+)([^`\n]*)", text, re.MULTILINE):
        flags = {flag for parameter in commands[name].params for flag in parameter.opts}
        assert set(re.findall(r"--[\w-]+", rest)) <= flags
    assert set(re.findall(r"`make ([a-z]+)", text)) <= set(targets)
