def test_a_dock_says_when_its_tab_is_chosen_and_when_another_is(user):
    docks, heard = user.window.panels.docks, []
    docks["events"].came_to_front.connect(lambda: heard.append("front"))
    docks["events"].went_behind.connect(lambda: heard.append("behind"))
    for name, word in (("events", "front"), ("scopes", "behind")):
        user.state.layout.show_panel(name)
        user.settle()
        assert heard[-1] == word
        assert user.window.panels.events.is_in_sight == (word == "front")


def test_panels_that_were_behind_catch_up_with_a_paused_game(user):
    panels = user.window.panels
    user.state.layout.show_panel("problems")
    user.settle()
    user.state.playback.step(300)
    events = user.state.playback.run.events
    assert len(panels.events.model.rows) < len(events)
    drawn = [len(curve.getData()[0]) for curve in panels.scopes.plot.curves]

    user.state.layout.show_panel("events")
    user.settle()
    assert panels.events.model.rows == events
    user.state.layout.show_panel("scopes")
    user.settle()
    assert len(panels.scopes.plot.curves[0].getData()[0]) > max(drawn, default=0)


def test_why_lights_a_path_only_while_it_is_in_front(coward):
    state = coward.state
    state.playback.pause()
    state.layout.switch_workspace("debug")
    state.selection.select({"thrust"})
    for name, is_lit in (("why", True), ("inspector", False), ("why", True)):
        state.layout.show_panel(name)
        coward.settle()
        assert (state.selection.spotlight is not None) == is_lit
