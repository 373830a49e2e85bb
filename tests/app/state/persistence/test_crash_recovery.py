import os
import shutil
import subprocess
import sys
import textwrap
from dataclasses import replace

import pytest

from braitenberg.app.state.persistence import crash_recovery
from braitenberg.app.state.persistence.drafts import CHALLENGE, scene_beside, tab_from
from braitenberg.sim import Scene
from braitenberg.sim.challenges.challenge_file import built_ins
from braitenberg.sim.scenes.scene_file import built_in_scenes
from braitenberg.vehicles import load_vehicle
from braitenberg.vehicles.edits.basic import SetMetadata
from tests.support.studio_script import STUDIO
from tests.support.user_actions import spoil


def drafts(tmp_path):
    return list((tmp_path / ".state").rglob("*.vehicle.json"))


def test_work_in_every_tab_survives_a_kill_and_a_living_studios_is_left_alone(user, mine, tmp_path):
    command = [sys.executable, "-c", textwrap.dedent(STUDIO)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as other:
        try:
            assert other.stdout.readline()
            with user.answering():
                user.state.recovery.offer()
        finally:
            other.kill()
    with user.answering("Later") as said:
        user.state.recovery.offer()
    assert "2A Coward" in said[0]
    with user.answering("Recover"):
        user.state.recovery.offer()
    first, second = (tab.document for tab in user.state.documents.tabs[1:])
    assert (first.vehicle.author, first.path, first.dirty, first.vehicle.extra) == (
        "first tab",
        mine,
        True,
        {},
    )
    assert (second.vehicle.author, second.path, second.dirty) == ("second tab", None, True)
    assert len(drafts(tmp_path)) == 2
    with user.answering("Save", "Discard"):
        assert user.window.close()
    assert (load_vehicle(mine).author, drafts(tmp_path)) == ("first tab", [])


def recover_as_if_killed(user, tmp_path):
    user.state.recovery.keep()
    [draft] = drafts(tmp_path)
    abandoned = draft.parent.with_name("abandoned")
    shutil.copytree(draft.parent, abandoned, ignore=shutil.ignore_patterns("*.lock"))
    before = user.state.tab
    with user.answering("Recover"):
        user.state.recovery.offer()
    assert user.state.tab is not before
    return user.state.tab


@pytest.mark.parametrize("name", ["wake", "shoot"])
def test_a_challenges_tab_is_recovered_with_its_challenge(user, tmp_path, name):
    challenge = built_ins()[name]
    user.state.challenges.open(challenge)
    user.state.documents.apply(SetMetadata("author", "a pupil"))
    tab = recover_as_if_killed(user, tmp_path)
    assert (tab.challenge, user.vehicle.author) == (challenge, "a pupil")
    assert tab.playback.scene == challenge.scene_for(tab.playback.run.seed)
    assert CHALLENGE not in user.vehicle.extra
    assert user.window.panels.challenge.isVisible()


def test_a_challenge_that_was_left_is_not_recovered(user, tmp_path):
    user.state.challenges.open(built_ins()["wake"])
    user.state.documents.apply(SetMetadata("author", "a pupil"))
    user.state.recovery.keep()
    menu = user.window.panels.challenge.more.menu()
    menu.popup(user.middle(user.window.panels.challenge.more))
    user.pick(menu, "Leave the challenge, and keep the vehicle")
    assert recover_as_if_killed(user, tmp_path).challenge is None


def test_a_tab_is_recovered_in_its_scene_and_rules(user, tmp_path):
    user.state.documents.apply(SetMetadata("author", "a pupil"))
    user.state.recovery.keep()
    scene = Scene(rules={"preset": "fair"}, objects=())
    user.state.playback.set_scene(scene, "the void")
    tab = recover_as_if_killed(user, tmp_path)
    assert (tab.playback.scene, tab.scene_name) == (scene, "the void")


@pytest.mark.parametrize(
    "scene", ["{", built_in_scenes()["lamp"].read_text()], ids=["cut", "table"]
)
def test_a_copy_with_a_damaged_challenge_and_scene_still_gives_its_vehicle(tmp_path, scene):
    coward, path = load_vehicle("coward"), tmp_path / "copy.vehicle.json"
    scene_beside(path).write_text(scene)
    tab = tab_from(replace(coward, extra={**coward.extra, CHALLENGE: {"goals": 3}}), path)
    assert (tab.document.vehicle, tab.challenge) == (coward, None)
    assert tab.playback.scene.world == "asteroids"


def test_a_copy_goes_once_the_work_is_saved(user, mine, tmp_path):
    user.state.files.open(mine)
    spoil(user)
    user.state.recovery.keep()
    assert len(drafts(tmp_path)) == 1
    user.keys("Ctrl+S")
    user.state.recovery.keep()
    assert list((tmp_path / ".state").rglob("*.json")) == []


def test_the_user_is_told_if_copies_cannot_be_kept(coward, tmp_path):
    (tmp_path / ".state").write_text("a file where the folder should be")
    spoil(coward)
    assert not coward.window.state.recovery.keep()
    assert "not being kept safe" in coward.status()


LOCKS = {"empty": "", "another host's": "4242\npython\nroom-12-pc-7\nits-id\nits-boot\n"}


def folder_of_another_studio(user, tmp_path, lock):
    user.state.documents.apply(SetMetadata("author", "a pupil"))
    user.state.recovery.keep()
    [draft] = drafts(tmp_path)
    folder = shutil.copytree(draft.parent, draft.parent.with_name("other"))
    (folder / "studio.lock").write_text(LOCKS[lock])
    return folder


@pytest.mark.parametrize("lock", LOCKS)
@pytest.mark.parametrize("died", ["just now", "yesterday", "in release 1.0.0"])
def test_work_is_offered_whatever_its_lock_says(user, tmp_path, qtbot, monkeypatch, lock, died):
    monkeypatch.setattr(crash_recovery, "WATCH_MS", 20)
    pulse = folder_of_another_studio(user, tmp_path, lock) / "pulse.studio.lock"
    if died == "yesterday":
        os.utime(pulse, (0, 0))
    elif died != "just now":
        pulse.unlink()
    with user.answering("Recover"):
        user.state.recovery.offer()
        qtbot.waitUntil(lambda: len(user.state.documents.tabs) == 2)
    assert (user.vehicle.author, pulse.parent.exists()) == ("a pupil", False)


def test_the_work_of_a_studio_alive_on_another_host_is_left(user, tmp_path, qtbot, monkeypatch):
    monkeypatch.setattr(crash_recovery, "WATCH_MS", 20)
    folder = folder_of_another_studio(user, tmp_path, "another host's")
    with user.answering():
        user.state.recovery.offer()
        (folder / "pulse.studio.lock").write_text("another beat")
        qtbot.wait(100)
    assert len(drafts(tmp_path)) == 2


def test_a_copy_that_another_studio_has_deleted_is_written_again(coward, tmp_path):
    spoil(coward)
    coward.state.recovery.keep()
    shutil.rmtree(drafts(tmp_path)[0].parent)
    assert coward.state.recovery.keep()
    assert len(drafts(tmp_path)) == 1
