from unittest.mock import Mock

from app.refusals import Code, Refusal
from app.store import Unavailable
from app.web import errors


def test_every_503_logs_its_cause_but_one_cause_only_now_and_then(monkeypatch):
    log, now = Mock(), Mock(return_value=0)
    for name, stand_in in {"log": log, "monotonic": now, "_logged_at": {}}.items():
        monkeypatch.setattr(errors, name, stand_in)
    lost, busy = Unavailable("no such statement"), Refusal(Code.UNAVAILABLE, "Too busy.")

    for error in (lost, busy, lost, Refusal(Code.STALE, "Stale.")):
        errors.problem_of(error)
    now.return_value = 11
    errors.problem_of(lost)

    causes = [call.kwargs["cause"] for call in log.warning.call_args_list]
    assert causes == ["no such statement", "Too busy.", "no such statement"]
