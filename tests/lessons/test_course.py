"""Every lesson, played on the rules alone, and held against what the guide says."""

import json
import re

import pytest
from msgspec.structs import replace

from app import rules
from app.lessons.course import lessons
from app.lessons.notation import LEARNER, game_at, move_in, position_of
from app.lessons.playing import OffScript, play_lesson
from app.resources import resource_folder
from app.rules import invariants
from app.rules.moves import Farm, Pass

WORDS_A_MINUTE = 200
SECONDS_A_MOVE = 10
SECONDS_A_LOOK = 3
"""At something that the guide points at."""
LONGEST_LINE = 125
"""In characters: three lines on a phone."""


def texts(language):
    return json.loads((resource_folder("frontend") / f"texts/{language}/lessons.json").read_bytes())


def play(name, moves):
    return play_lesson(name, lessons()[name], moves)


def walk(name):
    """The moves so far and where they lead, at each task and at the end."""
    moves = []
    while True:
        reached = play(name, moves)
        yield moves, reached
        if not (task := reached.passage.beats[-1].task):
            return
        moves = [*moves, task.move]


def beats(name):
    return {beat.say: beat for _, reached in walk(name) for beat in reached.passage.beats}


def views(name):
    """What is on the table while each step is said."""
    found, view = {}, None
    for say, beat in beats(name).items():
        view = found[say.partition(".")[2]] = beat.frames[-1].view if beat.frames else view
    return found


each_lesson = pytest.mark.parametrize("name", lessons())


def test_the_course_begins_with_buying_and_ends_with_the_placement():
    first, *_, last = lessons().values()

    assert 6 <= len(lessons()) <= 8
    assert next(step.right[0] for step in first.steps if step.right)["dice"].startswith("B")
    assert [step.right[0] for step in last.steps if step.right][-1]["type"] == "settle"


@each_lesson
def test_a_lesson_plays_to_its_end_within_the_rules(name):
    assert list(beats(name)) == [f"{name}.{step.say}" for step in lessons()[name].steps]
    for _, (game, passage) in walk(name):
        assert not passage.wrong
        if task := passage.beats[-1].task:
            after, facts = rules.apply(game, LEARNER, task.move)
            invariants.check(game, facts, after)


@each_lesson
def test_tapping_what_the_guide_points_at_makes_a_right_move(name):
    for moves, (game, passage) in list(walk(name))[:-1]:
        task = passage.beats[-1].task
        dice = getattr(task.move, "dice", [task.move.die] if hasattr(task.move, "die") else [])
        draft = rules.Draft(tuple(dice), getattr(task.move, "cube", None), task.target)

        offered = rules.advise(game, LEARNER, draft).offers[task.target].move

        assert not play(name, [*moves, offered]).passage.wrong


@each_lesson
def test_the_script_goes_on_after_each_right_move(name):
    tasks = [step for step in lessons()[name].steps if step.right]
    for step, (moves, (game, _)) in zip(tasks, walk(name), strict=False):
        for written in step.right:
            assert not play(name, [*moves, move_in(game, written)]).passage.wrong


@pytest.mark.slow
def test_every_kind_of_wrong_move_gets_a_word_and_no_text_is_unused():
    said = set()
    for name in lessons():
        said |= {f"{name}.title", *beats(name)}
        for moves, (game, _) in list(walk(name))[:-1]:
            legal = list(rules.legal(game, LEARNER))
            for move in {
                m for order in (legal, legal[::-1]) for m in {type(m): m for m in order}.values()
            }:
                said |= {beat.say for beat in play(name, [*moves, move]).passage.beats}

    assert said == {key for key in texts("en") if not key.startswith(("//", "puzzle."))}


@each_lesson
def test_the_guide_points_only_at_what_is_on_the_table(name):
    for say, view in views(name).items():
        there = {"cathedral", "farm", "characters", *(["black_dice"] if view.black_dice else [])}
        there |= {f"activity:{card}" for card in view.activities}
        there |= {f"event:{event.id}" for event in view.events}
        there |= {f"building:{building}" for building in view.buildings}
        there |= {
            f"{part}:{o}" for part in ("district", "deniers", "influence", "vp") for o in "AB"
        }

        assert set(beats(name)[f"{name}.{say}"].point) <= there


@pytest.mark.parametrize(
    ("name", "before", "after", "gains"),
    [
        ("market", "buy", "bought", {"deniers": 6 - 2}),
        ("market", "bought", "sold", {"deniers": 2}),
        ("market", "pair", "paired", {"deniers": 10 - 4}),
        ("trades", "hire", "hired", {"deniers": 10 - 4, "influence": -2}),
        ("trades", "again", "end", {"deniers": 2}),
        ("raids", "defend", "defended", {"influence": 1}),
        ("raids", "reroll", "end", {"influence": -1 - 4}),
        ("events", "fight", "rewards", {"influence": 2}),
        ("events", "finish", "won", {"deniers": -2, "influence": 1, "vp": 4}),
        ("cathedral", "build", "levels", {"influence": 3, "vp": 2}),
        ("cubes", "spend", "end", {"deniers": 14}),
    ],
)
def test_the_guides_figures_are_what_happens(name, before, after, gains):
    old, new = (views(name)[say].players[LEARNER] for say in (before, after))

    changes = {r: getattr(new, r) - getattr(old, r) for r in ("deniers", "influence", "vp")}

    assert {resource: n for resource, n in changes.items() if n} == gains


def test_the_guides_stories_are_what_happens():
    def yours(view):
        return sorted((die.colour, die.value) for die in view.dice if die.owner == LEARNER)

    raids, citizens = views("raids"), views("citizens")
    count = views("characters")["end"].result

    assert "conceded" in [
        f.__struct_config__.tag for f in beats("raids")["raids.defended"].frames[0].facts
    ]
    assert ("white", 5) in yours(raids["flip"])
    assert yours(raids["end"]).count(("yellow", 6)) == 2
    assert views("events")["end"].players[LEARNER].trophies == ("war",)
    assert views("cathedral")["levels"].players[LEARNER].lacking_levels == (3,)
    assert views("cathedral")["end"].players[LEARNER].lacking_levels == ()
    assert views("cubes")["stored"].activities["priest"].cubes == (LEARNER, LEARNER)
    assert count.scores[0] - count.scores[1] == count.lines[0].characters["hugues_de_payns"] == 1
    assert citizens["pushed"].buildings["city_hall"].expelled == (1,)
    assert citizens["expelled"].buildings["palace"].expelled == (LEARNER,)


def test_only_the_right_move_wins_the_last_round():
    game = play("characters", []).game
    for move in rules.legal(game, LEARNER):
        result = rules.apply(game, LEARNER, move)[0].result
        if result and result.winners == (LEARNER,):
            assert (move.activity, move.times) == ("merchant", 3)


def test_nothing_follows_a_wrong_move_or_the_end():
    *_, (moves, _) = walk("market")

    for too_many in ([Pass(), Pass()], [*moves, Pass()]):
        with pytest.raises(OffScript):
            play("market", too_many)
    with pytest.raises(rules.IllegalMove):
        play("market", [Farm((99,))])


def test_a_lesson_keeps_its_edition(monkeypatch):
    first = rules.EDITIONS[1]
    merchant = replace(first.activities["merchant"], divisor=6)
    newer = replace(first, edition=2, activities=first.activities | {"merchant": merchant})
    monkeypatch.setitem(rules.EDITIONS, 2, newer)
    monkeypatch.setattr(rules, "BUILT_IN", newer)

    assert views("market")["bought"].cards == first


def test_a_position_can_be_written_and_read_again():
    game = play("characters", []).game

    assert game_at(position_of(game), 1) == game


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_guide_says_two_short_sentences_at_most(language):
    for key, text in texts(language).items():
        for form in [] if key == "//" else text.values() if isinstance(text, dict) else [text]:
            assert len(re.findall(r"[.?!](?: |$)", form)) <= 2, key
            assert len(form.replace("*", "")) <= LONGEST_LINE, key


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_lessons_take_about_ten_minutes(language):
    said, spoken = [beat for name in lessons() for beat in beats(name).values()], texts(language)
    words = sum(len(re.findall(r"[\w’]+", spoken[beat.say])) for beat in said)
    moves = sum(beat.task is not None for beat in said)
    looks = sum(bool(beat.point) for beat in said)

    minutes = words / WORDS_A_MINUTE + (moves * SECONDS_A_MOVE + looks * SECONDS_A_LOOK) / 60

    print(f"{language}: {words} words, {moves} moves and {looks} looks, {minutes:.1f} minutes")
    assert 8 <= minutes <= 11
