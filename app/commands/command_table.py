"""Every menu command, with its title, its keys and what it does.

The menus, the shortcuts, the command palette and the sheet of keys are all made from this table,
so a new command is one more row here. Its functions are given the `StudioState`, as `s`.
"""

from collections.abc import Iterator
from importlib import metadata

from braitenberg.app.commands import (
    circuits,
    clipboard,
    editing,
    export,
    presentation,
    scenes,
    searches,
)
from braitenberg.app.commands.command import Command, StateFunction, Submenu, either, on_vehicle
from braitenberg.app.commands.conditions import (
    has_cards,
    has_circuit,
    has_nodes,
    has_part_with_example,
    has_selection,
    has_things,
    has_wires,
    has_wiring,
    just_one,
)
from braitenberg.app.panels.canvas.drawing.camera import ZOOM_A_NOTCH
from braitenberg.app.state.studio import StudioState
from braitenberg.app.state.user.prompts import Role
from braitenberg.app.state.views.appearance import CHOICES
from braitenberg.app.state.views.workspaces import WORKSPACES
from braitenberg.app.theme.event_text import EVENT_TITLES
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.evaluation.rating import is_rated
from braitenberg.vehicles.edits.alignment import ACROSS, DOWN
from braitenberg.vehicles.edits.basic import Remove
from braitenberg.vehicles.edits.bends_and_frames import Bend
from braitenberg.vehicles.edits.mute_and_bypass import Bypass, Mute
from braitenberg.vehicles.edits.rewiring import Dissolve

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
SEPARATOR = None
ABOUT = (
    "Braitenberg Studio {version}\n\n"
    "The vehicles are Valentino Braitenberg's idea. The classic ships follow Nicholas "
    "Macdonald's Braitenberg Pilots, and the game follows Mike Hall's Asteroids."
)


def _nudge(key: str, far: bool) -> Command:
    dx, dy = (step * (6 if far else 1) for step in ARROWS[key])
    title = f"Nudge {key.lower()}{' further' * far}"
    keys = (f"{'Shift+' * far}{key}",)
    return Command(
        title, title, lambda s: editing.nudge(s, dx, dy), keys, has_cards(), on_canvas=True
    )


def _neighbour(key: str) -> Command:
    title = f"Select the next card {key.lower()}"
    keys = (f"Alt+{key}",)
    return Command(
        title, title, lambda s: editing.select_neighbour(s, *ARROWS[key]), keys, on_canvas=True
    )


def _pause_on(kind: str) -> Command:
    return Command(
        f"pause_on_{kind}", f"Pause on: {EVENT_TITLES[kind].lower()}",
        lambda s: s.playback.toggle_event_breakpoint(kind),
        checked=lambda s: kind in s.playback.current.breakpoints.events,
    )  # fmt: skip


def _workspace(number: int, name: str) -> Command:
    return Command(
        f"workspace_{name}", f"{WORKSPACES[name].title} workspace",
        lambda s: s.layout.switch_workspace(name), (f"Ctrl+{number}",),
    )  # fmt: skip


def _theme(name: str) -> Command:
    return Command(
        f"theme_{name}", CHOICES[name], lambda s: s.appearance.choose(name),
        checked=lambda s: s.appearance.choice == name,
    )  # fmt: skip


def _zoom(factor: float) -> StateFunction:
    return either(lambda s: s.canvas.zoom_by(factor), lambda s: s.game_view.zoom_by(factor))


_can_copy = either(has_cards(), scenes.copyable)


def _other_game_title(state: StudioState) -> str:
    other = state.playback.current.other_game
    return "Open the other game" + (f" (seed {other.run.seed})" if other else "")


def _sweep_selection(state: StudioState) -> None:
    state.layout.show_panel("sweep")
    state.evaluation.sweep(state.selection.ids)


def _show_example(state: StudioState) -> None:
    state.challenges.show_example(state.vehicle.node_by_id[min(state.selection.ids)].type)


def _mark_class(state: StudioState) -> None:
    state.layout.focus_panel("marking")
    if state.tab.challenge:
        state.challenges.mark_class(state.tab.challenge)


def _show_about(state: StudioState) -> None:
    text = ABOUT.format(version=metadata.version("braitenberg-studio"))
    state.prompts.ask(text, {"Close": Role.REJECT})


# A row is a name, a title, what it does, its keys, and when it applies.
# fmt: off
SHARE = Submenu("S&hare", (
    Command("web_page", "The vehicle as a &web page…", export.export_page),
    Command("web_puzzle", "The challenge as a p&uzzle page…", export.export_puzzle,
            enabled=lambda s: s.tab.challenge),
    SEPARATOR,
    Command("thymio", "A program for a &Thymio…", lambda s: export.export_program(s, ".aesl")),
    Command("pybricks", "A program for &LEGO, in Pybricks…",
            lambda s: export.export_program(s, ".py")),
    SEPARATOR,
    Command("gif", "The game as a &GIF…", lambda s: s.scopes.export("gif")),
    Command("gif_scopes", "The game and its scopes as a GI&F…",
            lambda s: s.scopes.export("gif with scopes")),
    SEPARATOR,
    Command("export_svg", "The wiring as S&VG…", lambda s: export.export_schematic(s, ".svg")),
    Command("export_png", "The wiring as &PNG…", lambda s: export.export_schematic(s, ".png")),
    Command("paths_svg", "The p&aths as SVG…", lambda s: export.export_paths(s, ".svg")),
    Command("paths_png", "The pat&hs as PNG…", lambda s: export.export_paths(s, ".png")),
    SEPARATOR,
    Command("scopes_csv", "The scopes as &CSV…", lambda s: s.scopes.export("csv")),
    Command("scopes_png", "The &scopes as PNG…", lambda s: s.scopes.export("png")),
))
FILE = Submenu("&File", (
    Command("new", "&New…", searches.ask_for_body, ("Ctrl+N", "Ctrl+T")),
    Command("open", "&Open…", lambda s: s.files.choose_and_open(), ("Ctrl+O",)),
    Submenu("recent"),
    Submenu("gallery"),
    SEPARATOR,
    Command("save", "&Save", lambda s: s.files.save(), ("Ctrl+S",)),
    Command("save_as", "Save &as…", lambda s: s.files.save_as(), ("Ctrl+Shift+S",)),
    SEPARATOR,
    Command("save_scene", "Save the scene as a file…", lambda s: s.scene_files.save_as()),
    Command("embed_scene", "Save the scene in the &vehicle",
            lambda s: s.files.keep_scene_in_vehicle(),
            (), lambda s: not s.scene.is_locked and s.scene.draft.terms is None),
    Command("save_moment", "Save this &moment as a scene…", lambda s: s.scene_files.save_moment()),
    SHARE,
    SEPARATOR,
    Command("close", "&Close tab", lambda s: s.files.close(s.tab), ("Ctrl+W",)),
    Command("quit", "&Quit", lambda s: s.layout.quit(), ("Ctrl+Q",)),
))
PARTS = on_vehicle(Submenu("Parts and &wires", (
    Command("add", "&Add a part…", searches.add_here, ("Tab", "Shift+A"), on_canvas=True),
    Command("connect", "&Wire to…", searches.connect_selected, ("W",), just_one(has_nodes)),
    Command("insert", "&Insert a part into the wire…", searches.insert_into_selected, ("I",),
            just_one(has_wires)),
    Command("change", "Change the &kind…", searches.change_selected, ("Shift+S",),
            just_one(has_nodes)),
    Command("note", "Add a &note", editing.add_note, ("N",)),
    SEPARATOR,
    Command("rename", "&Rename, or type a weight",
            lambda s: s.canvas.edit_inline(min(s.selection.ids)), ("F2",), just_one(has_selection)),
    Command("inspect", "&Edit in the inspector", lambda s: s.layout.focus_panel("inspector"),
            ("Return", "Enter"), on_canvas=True),
    Command("mute", "&Mute or unmute", lambda s: s.documents.apply(Mute(s.selection.ids)),
            ("M", "Ctrl+M"), has_wiring),
    Command("bypass", "&Bypass or restore", lambda s: s.documents.apply(Bypass(s.selection.ids)),
            ("B", "Ctrl+B"), has_nodes),
    Command("dissolve", "Delete and rec&onnect",
            lambda s: s.documents.apply(Dissolve(s.selection.ids)),
            ("Ctrl+Delete", "Ctrl+Backspace", "Shift+X"), has_nodes),
    Command("duplicate_grab", "Duplicate and &move", lambda s: clipboard.duplicate(s, grab=True),
            ("Shift+D",), has_cards()),
    SEPARATOR,
    Command("mirror", "Mirr&or to the other side", editing.mirror, ("Shift+M",), has_wiring),
    Command("symmetry", "&Symmetry mode",
            lambda s: s.documents.set_symmetric(not s.documents.symmetric), ("Y",),
            checked=lambda s: s.documents.symmetric),
    Command("cross", "&Cross two wires", editing.cross_wires, ("C",), has_wires),
    Command("associate", "Associa&te by Mnemotrix", circuits.associate, ("Shift+L",), has_cards(2)),
    SEPARATOR,
    Command("fix", "&Fix the first problem", editing.fix_first_problem, ("Ctrl+.",),
            lambda s: any(problem.fix for problem in s.tab.problems)),
)))
CIRCUITS = on_vehicle(Submenu("C&ircuits", (
    Command("group", "&Group into a circuit", circuits.group, ("Ctrl+G",), has_nodes),
    Command("ungroup", "&Ungroup", circuits.ungroup, ("Ctrl+Shift+G",), has_circuit),
    Command("enter", "O&pen the circuit", circuits.open_selected, ("Ctrl+Down",),
            just_one(has_circuit)),
    Command("leave", "&Leave the circuit", lambda s: s.documents.leave_circuit(), ("Ctrl+Up",),
            lambda s: s.tab.scope),
    Command("instinct", "Add a &vehicle as an instinct…", circuits.ask_for_instinct, ("Shift+I",)),
)))
ARRANGE = on_vehicle(Submenu("Arran&ge cards", (
    Command("lay_out", "&Tidy", editing.lay_out, ("L",),
            lambda s: s.vehicle.nodes),
    Command("align_row", "Align in a &row", lambda s: editing.align(s, DOWN), ("Shift+H",),
            has_cards(2)),
    Command("align_column", "Align in a &column", lambda s: editing.align(s, ACROSS), ("Shift+V",),
            has_cards(2)),
    Command("space", "&Space evenly", editing.space_evenly, ("Shift+E",), has_cards(3)),
    SEPARATOR,
    Command("enframe", "Put in a &frame", editing.put_in_frame, ("Ctrl+J",), has_nodes),
    Command("unframe", "Take &out of the frame", editing.take_out_of_frame, ("Ctrl+Shift+J",),
            editing.framed_cards),
    Command("straighten", "Strai&ghten the wire",
            lambda s: s.documents.apply(Bend(editing.bent_wires(s))), (), editing.bent_wires),
    SEPARATOR,
    Command("grab", "&Move with the pointer", lambda s: s.canvas.grab_selection(), ("G",),
            has_cards()),
    Submenu("&Nudge", tuple(_nudge(key, far) for far in (False, True) for key in ARROWS)),
    Submenu("Select the next car&d", tuple(map(_neighbour, ARROWS))),
)))
EDIT = Submenu("&Edit", (
    Command("undo", "&Undo", either(lambda s: s.documents.undo(), lambda s: s.scene.undo()),
            ("Ctrl+Z",), lambda s: s.history.undo_title,
            live_title=lambda s: f"Undo {s.history.undo_title or ''}"),
    Command("redo", "&Redo", either(lambda s: s.documents.redo(), lambda s: s.scene.redo()),
            ("Ctrl+Shift+Z", "Ctrl+Y"), lambda s: s.history.redo_title,
            live_title=lambda s: f"Redo {s.history.redo_title or ''}"),
    SEPARATOR,
    Command("cut", "Cu&t", either(clipboard.cut, scenes.cut), ("Ctrl+X",), _can_copy),
    Command("copy", "&Copy", either(clipboard.copy, scenes.copy), ("Ctrl+C",), _can_copy),
    Command("paste", "&Paste", either(clipboard.paste, scenes.paste), ("Ctrl+V",)),
    Command("duplicate", "Dup&licate", either(clipboard.duplicate, scenes.duplicate), ("Ctrl+D",),
            either(has_cards(), has_things)),
    Command("delete", "&Delete",
            either(lambda s: s.documents.apply(Remove(s.selection.ids)),
                   lambda s: s.scene.delete_selected()),
            ("Delete", "Backspace", "X"), either(has_selection, has_things)),
    SEPARATOR,
    Command("select_all", "Select &all",
            either(lambda s: s.selection.select(s.vehicle.places), scenes.select_all),
            ("Ctrl+A", "A")),
    Command("select_none", "Select &nothing",
            either(lambda s: s.selection.select(()), lambda s: s.scene.select(())),
            ("Ctrl+Shift+A", "Alt+A"), either(has_selection, has_things)),
    Command("find", "&Find a part or wire…", searches.go_to, ("Ctrl+F",), for_vehicle=True),
    SEPARATOR,
    PARTS,
    CIRCUITS,
    ARRANGE,
))
VIEW = Submenu("&View", (
    Command("fill_screen", "Fill the screen with the &game",
            lambda s: s.layout.toggle_game_filling(), ("F11",)),
    Command("follow", "Fo&llow the vehicle", lambda s: s.game_view.toggle_follow(), ("Shift+F",),
            checked=lambda s: s.game_view.following),
    Command("trail", "Show tr&ails", lambda s: s.game_view.toggle_trail(), ("T",),
            checked=lambda s: s.game_view.trail_shown),
    Command("fields", "Show &every sensor's field", lambda s: s.game_view.toggle_fields(), ("V",),
            checked=lambda s: s.game_view.fields_shown),
    Command("hull", "Show the &hull", lambda s: s.appearance.toggle_hull(), ("H",),
            checked=lambda s: s.appearance.hull_shown),
    SEPARATOR,
    Command("fit", "Zoom to &fit", either(lambda s: s.canvas.fit(), lambda s: s.game_view.fit()),
            ("Home", "Ctrl+0")),
    Command("frame", "Zoom to the &selection", lambda s: s.canvas.fit_selection(), ("F",),
            has_selection, for_vehicle=True),
    Command("zoom_in", "Zoom &in", _zoom(ZOOM_A_NOTCH), ("Ctrl++", "Ctrl+=")),
    Command("zoom_out", "Zoom &out", _zoom(1 / ZOOM_A_NOTCH), ("Ctrl+-",)),
    SEPARATOR,
    Submenu("&Workspace", (
        *(_workspace(number, name) for number, name in enumerate(WORKSPACES, 1)),
        SEPARATOR,
        Command("reset_panels", "&Reset this workspace", lambda s: s.layout.reset_workspace()),
    )),
    Submenu("panels"),
    Submenu("&Theme", tuple(map(_theme, CHOICES))),
    SEPARATOR,
    Command("next_tab", "&Next tab", lambda s: s.documents.show_next(1),
            ("Ctrl+Tab", "Ctrl+PgDown")),
    Command("previous_tab", "Pre&vious tab", lambda s: s.documents.show_next(-1),
            ("Ctrl+Shift+Tab", "Ctrl+PgUp")),
    Command("next_panel", "Ne&xt panel", lambda s: s.layout.focus_next_panel(), ("F6",)),
))
TIME = Submenu("&Go back in time", (
    Command("back", "Step &back", lambda s: s.playback.step(-1), (",",)),
    Command("back_second", "Back a second", lambda s: s.playback.step(-TICKS_PER_SECOND), ("<",)),
    Command("on_second", "On a second", lambda s: s.playback.step(TICKS_PER_SECOND), (">",)),
    Command("to_start", "Go to the &start", lambda s: s.playback.seek(0), ("Ctrl+Home",)),
    Command("to_head", "Go to the &latest tick", lambda s: s.playback.seek(s.playback.run.head),
            ("End",)),
    Command("other_game", "Open the other &game", lambda s: s.playback.swap_games(), ("O",),
            lambda s: s.playback.current.other_game, live_title=_other_game_title),
))
BREAKPOINTS = Submenu("&Breakpoints", (
    Submenu("Pause &on", tuple(map(_pause_on, EVENT_TITLES))),
    Command("run_to_next", "Run to &next breakpoint", lambda s: s.playback.run_to_breakpoint(),
            ("F8",)),
    Command("clear_breakpoints", "&Clear all breakpoints", lambda s: s.playback.clear_breakpoints(),
            (), lambda s: s.playback.current.breakpoints),
))
WHY = Submenu("Find out &why", (
    Command("last_death", "Show last &death", lambda s: s.playback.show_last_death(), ("D",)),
    Command("why", "&Why this value?", lambda s: s.layout.show_panel("why"), ("Shift+W",)),
    Command("blackboard", "See &into the blackboard", lambda s: s.layout.focus_panel("blackboard"),
            ("Shift+B",)),
    Command("release", "&Release all forces", lambda s: s.playback.force({}), (),
            lambda s: s.playback.current.forces),
    SEPARATOR,
    Command("pin", "&Pin this run to compare against", lambda s: s.playback.toggle_pin(), ("P",),
            checked=lambda s: s.playback.current.pinned),
    Command("dismiss", "Dismiss the g&host", lambda s: s.playback.dismiss_ghost(), (),
            lambda s: s.playback.current.comparison),
    Command("swap_futures", "Sw&ap with the ghost", lambda s: s.playback.swap_futures(), (),
            lambda s: s.playback.current.ghost),
))
JUDGE = Submenu("Rate and e&volve", (
    Command("scorecard", "S&corecard", lambda s: s.evaluation.toggle_scorecard(),
            enabled=lambda s: is_rated(s.playback.current.scene),
            checked=lambda s: s.evaluation.scorecard_shown),
    Command("sweep", "&Sweep a weight or parameter…", _sweep_selection, ("S",),
            lambda s: s.tab.can_run and is_rated(s.playback.current.scene)),
    Command("tournament", "&Tournament", lambda s: s.layout.focus_panel("tournament"), ("F9",)),
    SEPARATOR,
    Command("evolve", "&Evolve", lambda s: s.layout.focus_panel("evolution"), ("F7",)),
    Command("simplify", "Sim&plify", lambda s: s.simplification.start(), ("Shift+F7",),
            lambda s: s.tab.can_run and s.whole_vehicle.nodes),
))
RUN = Submenu("&Run", (
    Command("play", "&Play or pause", lambda s: s.playback.toggle(), ("Space", "F5"),
            live_title=lambda s: "Pause" if s.playback.current.playing else "Play"),
    Command("step", "S&tep", lambda s: s.playback.step(), (".", "F10")),
    Command("restart", "&Restart", lambda s: s.playback.restart(), ("Ctrl+R",)),
    SEPARATOR,
    Command("faster", "&Faster", lambda s: s.playback.shift_speed(1), ("]",)),
    Command("slower", "S&lower", lambda s: s.playback.shift_speed(-1), ("[",)),
    Submenu("speed"),
    Submenu("seed"),
    Submenu("rules"),
    SEPARATOR,
    TIME,
    BREAKPOINTS,
    WHY,
    JUDGE,
    SEPARATOR,
    Command("present", "Prese&nt", presentation.present, ("Ctrl+F11",)),
    Command("present_two", "Present beside &another vehicle…", presentation.present_beside,
            ("Shift+F11",)),
))
LEARN = Submenu("&Learn", (
    Command("browse", "Browse the &gallery…", lambda s: s.layout.open_window("gallery"),
            ("Ctrl+L",)),
    Command("tutorial", "Start the &tutorial", lambda s: s.challenges.start_tutorial()),
    Command("book", "The &book", lambda s: s.book.resume()),
    Command("challenges", "&Challenges…", lambda s: s.layout.open_window("challenges")),
    Command("check", "Chec&k my answer", lambda s: s.challenges.check(), ("K",),
            lambda s: s.tab.challenge),
    Command("example", "Show an &example of this part", _show_example, ("Shift+F1",),
            just_one(has_part_with_example)),
    SEPARATOR,
    Command("make_challenge", "&Make a challenge from this scene", scenes.make_challenge),
    Command("mark", "Mark a class's &answers…", _mark_class),
))
HELP = Submenu("&Help", (
    Command("palette", "&Find a command…", lambda s: s.layout.open_window("command palette"),
            ("Ctrl+K", "F3", "Ctrl+Shift+P")),
    Command("shortcuts", "&Keys and gestures", lambda s: s.layout.open_window("shortcuts"),
            ("F1", "?")),
    Command("about", "&About", _show_about),
))
# fmt: on
MENUS = (FILE, EDIT, VIEW, RUN, LEARN, HELP)
CONTEXT_MENU = (
    "add note paste | connect insert change rename | mute bypass mirror cross | "
    "group ungroup enter associate | sweep | "
    "cut copy duplicate dissolve delete | align_row align_column space enframe unframe "
    "straighten lay_out fit"
)
SCENE_MENU = "paste select_all | cut copy duplicate delete | undo fit"


def commands_in(menu: Submenu) -> Iterator[Command]:
    for entry in menu.entries:
        if isinstance(entry, Command):
            yield entry
        elif entry:
            yield from commands_in(entry)


COMMANDS = {command.name: command for menu in MENUS for command in commands_in(menu)}
