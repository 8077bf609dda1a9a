"""Databases and servers for all tests. Each is made when first asked for, on loopback."""

import asyncio
import inspect
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.postgres import Postgres, postgres_programs
from tests.support.programs import PATIENCE
from tests.support.server import Server

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only spin, and slow every test down
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each server would compile the whole app

_SERVICES = {"server", "pair", "postgres", "database_url", "browser"}
_STARTERS = {"Server", "InProcess", "Postgres", "migrated_store", "with_store"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="No server, browser or database.")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Tests with servers spend a third of their time waiting."""
    return None if config.getoption("quick") else os.cpu_count() + 1


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if not _is_quick(item)])
        items[:] = filter(_is_quick, items)


def _is_quick(item):
    needs_service = _SERVICES & set(item.fixturenames) or _STARTERS & vars(item.module).keys()
    return not (needs_service or item.get_closest_marker("slow"))


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs an `async def` test, in a thread: Playwright keeps a loop running in the main one."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, asyncio.wait_for(test(**arguments), 2 * PATIENCE)).result()
    return True


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))


def _fail_a_skip_in_ci(report):
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"With CI=true nothing may skip. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def postgres():
    """Shared: a test that stops Postgres makes a `Postgres()` of its own."""
    if not postgres_programs():
        pytest.skip("Install PostgreSQL (initdb and pg_ctl) to run this.")
    with Postgres() as running:
        yield running


def _new_database(request, tmp_path_factory):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path_factory.mktemp('sqlite')}/troyes.db"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path_factory):
    """An empty database of each kind."""
    return _new_database(request, tmp_path_factory)


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    """A shared server on each kind of database. Make rooms on it, and leave it running."""
    with Server(_new_database(request, tmp_path_factory)) as running:
        yield running
        assert "Traceback" not in running.output, running.output
