"""The one table of commands, from which menus, shortcuts, the palette and the sheet are made."""

from collections.abc import Iterator

from braitenberg.app.commands.command import (
    Command,
    Submenu,
    anything,
    cards,
    circuits,
    just_one,
    known_parts,
    nodes,
    other_seed,
    wires,
    wiring,
)
from braitenberg.app.panels.canvas.drawing.camera import ZOOM_A_NOTCH
from braitenberg.app.state.views.appearance import CHOICES
from braitenberg.app.state.views.workspaces import WORKSPACES
from braitenberg.app.theme.event_text import EVENT_TITLES
from braitenberg.nodes.runtime.percept import TICKS_PER_SECOND
from braitenberg.sim.debug.playback import Playback
from braitenberg.vehicles.edits.alignment import ACROSS, DOWN
from braitenberg.vehicles.edits.basic import Remove
from braitenberg.vehicles.edits.rewiring import Bypass, Dissolve, Mute

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
SEPARATOR = None


def _nudge(key: str, far: bool) -> Command:
    dx, dy = (step * (6 if far else 1) for step in ARROWS[key])
    title = f"Nudge {key.lower()}{' further' * far}"
    keys = (f"{'Shift+' * far}{key}",)
    return Command(title, title, lambda w: w.editing.nudge(dx, dy), keys, cards(), on_canvas=True)


def _neighbour(key: str) -> Command:
    title = f"Select the next card {key.lower()}"
    keys = (f"Alt+{key}",)
    return Command(
        title, title, lambda w: w.finding.select_neighbour(*ARROWS[key]), keys, on_canvas=True
    )


def _pause_on(kind: str) -> Command:
    return Command(
        f"pause_on_{kind}", f"Pause on: {EVENT_TITLES[kind].lower()}",
        lambda w: w.transport.toggle_event_break(kind),
        checked=lambda w: kind in w.bench.playback.breakpoints.events,
    )  # fmt: skip


def _workspace(number: int, name: str) -> Command:
    return Command(
        f"workspace_{name}", f"{WORKSPACES[name].title} workspace",
        lambda w: w.panels.switch(name), (f"Ctrl+{number}",),
    )  # fmt: skip


def _theme(name: str) -> Command:
    return Command(
        f"theme_{name}", CHOICES[name], lambda w: w.appearance.choose(name),
        checked=lambda w: w.appearance.choice == name,
    )  # fmt: skip


# A row is a name, a title, what it does, its keys, and when it applies.
# fmt: off
FILE = Submenu("&File", (
    Command("new", "&New…", lambda w: w.finding.ask_for_body(w.files.new), ("Ctrl+N", "Ctrl+T")),
    Command("open", "&Open…", lambda w: w.files.choose_and_open(), ("Ctrl+O",)),
    Submenu("recent"),
    Submenu("gallery"),
    SEPARATOR,
    Command("save", "&Save", lambda w: w.files.save(), ("Ctrl+S",)),
    Command("save_as", "Save &as…", lambda w: w.files.save_as(), ("Ctrl+Shift+S",)),
    Command("save_scene", "Save the game's start as a sc&ene…",
            lambda w: w.files.save_scene()),
    Command("save_moment", "Save this &moment as a scene…", lambda w: w.files.save_scene(True)),
    SEPARATOR,
    Command("export_svg", "Export the schematic as S&VG…", lambda w: w.files.export(".svg")),
    Command("export_png", "Export the schematic as &PNG…", lambda w: w.files.export(".png")),
    Command("scopes_csv", "Export the scopes as CSV…", lambda w: w.sharing.save_csv()),
    Command("scopes_png", "Export the scopes as PNG…", lambda w: w.sharing.save_png()),
    Command("gif", "Export the span as a GIF…", lambda w: w.sharing.save_gif(False)),
    Command("gif_scopes", "Export the span as a GIF with scopes…",
            lambda w: w.sharing.save_gif(True)),
    SEPARATOR,
    Command("close", "&Close tab", lambda w: w.files.close(w.bench.sheet), ("Ctrl+W",)),
    Command("quit", "&Quit", lambda w: w.close(), ("Ctrl+Q",)),
))
EDIT = Submenu("&Edit", (
    Command("undo", "&Undo", lambda w: w.bench.document.undo(), ("Ctrl+Z",),
            lambda w: w.bench.document.undo_title,
            live_title=lambda w: f"Undo {w.bench.document.undo_title or ''}"),
    Command("redo", "&Redo", lambda w: w.bench.document.redo(), ("Ctrl+Shift+Z", "Ctrl+Y"),
            lambda w: w.bench.document.redo_title,
            live_title=lambda w: f"Redo {w.bench.document.redo_title or ''}"),
    SEPARATOR,
    Command("cut", "Cu&t", lambda w: w.editing.cut(), ("Ctrl+X",), cards()),
    Command("copy", "&Copy", lambda w: w.editing.copy(), ("Ctrl+C",), cards()),
    Command("paste", "&Paste", lambda w: w.editing.paste(), ("Ctrl+V",)),
    Command("duplicate", "Dup&licate", lambda w: w.editing.duplicate(), ("Ctrl+D",), cards()),
    Command("duplicate_grab", "Duplicate and &move", lambda w: w.editing.duplicate(grab=True),
            ("Shift+D",), cards()),
    Command("delete", "&Delete", lambda w: w.bench.apply(Remove(w.bench.selection)),
            ("Delete", "Backspace", "X"), anything),
    Command("dissolve", "Delete and rec&onnect",
            lambda w: w.bench.apply(Dissolve(w.bench.selection)),
            ("Ctrl+Delete", "Ctrl+Backspace", "Shift+X"), nodes),
    SEPARATOR,
    Command("select_all", "Select &all", lambda w: w.bench.select(w.bench.vehicle.places),
            ("Ctrl+A", "A")),
    Command("select_none", "Select &nothing", lambda w: w.bench.select(()),
            ("Ctrl+Shift+A", "Alt+A"), anything),
    Command("find", "&Find a part or wire…", lambda w: w.finding.go_to(), ("Ctrl+F",)),
    Submenu("&Select the next card", tuple(map(_neighbour, ARROWS))),
))
BUILD = Submenu("&Build", (
    Command("add", "&Add a part…", lambda w: w.finding.add_here(), ("Tab", "Shift+A"),
            on_canvas=True),
    Command("connect", "&Wire to…", lambda w: w.finding.connect_selected(), ("W",),
            just_one(nodes)),
    Command("insert", "&Insert a part into the wire…", lambda w: w.finding.insert_into_selected(),
            ("I",), just_one(wires)),
    Command("change", "Change the &kind…", lambda w: w.finding.change_selected(), ("Shift+S",),
            just_one(nodes)),
    Command("note", "Add a &note", lambda w: w.editing.add_note(), ("N",)),
    SEPARATOR,
    Command("rename", "&Rename, or type a weight",
            lambda w: w.canvas.typist.edit(min(w.bench.selection)), ("F2",), just_one(anything)),
    Command("inspect", "&Edit in the inspector", lambda w: w.panels.enter("inspector"),
            ("Return", "Enter"), on_canvas=True),
    Command("mute", "&Mute or unmute", lambda w: w.bench.apply(Mute(w.bench.selection)),
            ("M", "Ctrl+M"), wiring),
    Command("bypass", "&Bypass or restore", lambda w: w.bench.apply(Bypass(w.bench.selection)),
            ("B", "Ctrl+B"), nodes),
    SEPARATOR,
    Command("mirror", "Mirr&or to the other side", lambda w: w.editing.mirror(), ("Shift+M",),
            wiring),
    Command("symmetry", "&Symmetry mode", lambda w: w.bench.set_symmetric(not w.bench.symmetric),
            ("Y",), checked=lambda w: w.bench.symmetric),
    Command("cross", "&Cross two wires", lambda w: w.editing.cross(), ("C",), wires),
    SEPARATOR,
    Command("group", "&Group into a circuit", lambda w: w.nesting.group(), ("Ctrl+G",), nodes),
    Command("ungroup", "&Ungroup", lambda w: w.nesting.ungroup(), ("Ctrl+Shift+G",), circuits),
    Command("enter", "O&pen the circuit", lambda w: w.nesting.open_selected(), ("Ctrl+Down",),
            just_one(circuits)),
    Command("leave", "&Leave the circuit", lambda w: w.bench.leave(), ("Ctrl+Up",),
            lambda w: w.bench.sheet.scope),
    Command("instinct", "Add a &vehicle as an instinct…", lambda w: w.nesting.ask_for_instinct(),
            ("Shift+I",)),
    Command("associate", "Associa&te by Mnemotrix", lambda w: w.nesting.associate(), ("Shift+L",),
            cards(2)),
    SEPARATOR,
    Command("fix", "&Fix the first problem", lambda w: w.problems.fix_first(), ("Ctrl+.",),
            lambda w: any(problem.fix for problem in w.bench.sheet.problems)),
))
ARRANGE = Submenu("Arra&nge", (
    Command("lay_out", "&Lay out automatically", lambda w: w.editing.lay_out(), ("L",),
            lambda w: w.bench.vehicle.nodes),
    Command("align_row", "Align in a &row", lambda w: w.editing.align(DOWN), ("Shift+H",),
            cards(2)),
    Command("align_column", "Align in a &column", lambda w: w.editing.align(ACROSS), ("Shift+V",),
            cards(2)),
    Command("space", "&Space evenly", lambda w: w.editing.space(), ("Shift+E",), cards(3)),
    SEPARATOR,
    Command("grab", "&Move with the pointer", lambda w: w.canvas.grab_selection(), ("G",), cards()),
    Submenu("&Nudge", tuple(_nudge(key, far) for far in (False, True) for key in ARROWS)),
))
VIEW = Submenu("&View", (
    Command("fit", "Zoom to &fit", lambda w: w.canvas.fit(), ("Home", "Ctrl+0")),
    Command("frame", "Zoom to the &selection",
            lambda w: w.canvas.frame_box(w.canvas.schematic.extent(w.bench.selection)), ("F",),
            anything),
    Command("zoom_in", "Zoom &in", lambda w: w.canvas.zoom_by(ZOOM_A_NOTCH), ("Ctrl++", "Ctrl+=")),
    Command("zoom_out", "Zoom &out", lambda w: w.canvas.zoom_by(1 / ZOOM_A_NOTCH), ("Ctrl+-",)),
    SEPARATOR,
    Command("next_tab", "&Next tab", lambda w: w.bench.turn(1), ("Ctrl+Tab", "Ctrl+PgDown")),
    Command("previous_tab", "Pre&vious tab", lambda w: w.bench.turn(-1),
            ("Ctrl+Shift+Tab", "Ctrl+PgUp")),
    Command("next_panel", "Ne&xt panel", lambda w: w.panels.enter_next(), ("F6",)),
    SEPARATOR,
    *(_workspace(number, name) for number, name in enumerate(WORKSPACES, 1)),
    Submenu("panels"),
    Command("reset_panels", "&Reset this workspace", lambda w: w.panels.reset()),
    Submenu("&Theme", tuple(map(_theme, CHOICES))),
))
RUN = Submenu("&Run", (
    Command("play", "&Play or pause", lambda w: w.transport.toggle(), ("Space", "F5"),
            live_title=lambda w: "Pause" if w.bench.playback.playing else "Play"),
    Command("step", "S&tep", lambda w: w.transport.step(), (".", "F10")),
    Command("restart", "&Restart", lambda w: w.transport.restart(), ("Ctrl+R",)),
    SEPARATOR,
    Command("faster", "&Faster", lambda w: w.transport.shift_speed(1), ("]",)),
    Command("slower", "S&lower", lambda w: w.transport.shift_speed(-1), ("[",)),
    Submenu("speed"),
    Submenu("seed"),
    Submenu("rules"),
    SEPARATOR,
    Command("present", "Prese&nt", lambda w: w.presenting.alone(), ("F11",)),
    Command("present_two", "Present &beside another vehicle…", lambda w: w.presenting.beside(),
            ("Shift+F11",)),
))
DEBUG = Submenu("&Debug", (
    Command("back", "Step &back", lambda w: w.transport.step(-1), (",",)),
    Command("back_second", "Back a second", lambda w: w.transport.step(-TICKS_PER_SECOND), ("<",)),
    Command("on_second", "On a second", lambda w: w.transport.step(TICKS_PER_SECOND), (">",)),
    Command("to_start", "Go to the &start", lambda w: w.transport.seek(0), ("Ctrl+Home",)),
    Command("to_head", "Go to the &latest tick",
            lambda w: w.transport.seek(w.bench.playback.run.head), ("End",)),
    Command("other_game", "Open the other &game", lambda w: w.bench.play(Playback.swap_games),
            ("O",), lambda w: w.bench.playback.other_game,
            live_title=lambda w: f"Open the other game{other_seed(w)}"),
    SEPARATOR,
    Command("last_death", "Show last &death", lambda w: w.transport.show_last_death(), ("D",)),
    Command("why", "&Why this value?", lambda w: w.panels.present("why"), ("Shift+W",)),
    Command("blackboard", "See &into the blackboard", lambda w: w.panels.enter("blackboard"),
            ("Shift+B",)),
    SEPARATOR,
    Submenu("Pause &on", tuple(map(_pause_on, EVENT_TITLES))),
    Command("run_to_next", "Run to &next breakpoint", lambda w: w.transport.run_to_next(), ("F8",)),
    Command("clear_breakpoints", "&Clear all breakpoints",
            lambda w: w.transport.clear_breakpoints(), (), lambda w: w.bench.playback.breakpoints),
    Command("release", "&Release all forces", lambda w: w.bench.play(lambda p: p.force({})),
            (), lambda w: w.bench.playback.forces),
    SEPARATOR,
    Command("pin", "&Pin this run to compare against", lambda w: w.transport.toggle_pin(), ("P",),
            checked=lambda w: w.bench.playback.pinned),
    Command("dismiss", "Dismiss the g&host", lambda w: w.transport.dismiss_ghost(), (),
            lambda w: w.bench.playback.rival),
    Command("swap_futures", "Sw&ap with the ghost", lambda w: w.bench.play(Playback.swap_futures),
            (), lambda w: w.bench.playback.ghost),
    SEPARATOR,
    Command("follow", "&Follow the vehicle", lambda w: w.viewport.toggle_follow(), ("Shift+F",),
            checked=lambda w: w.viewport.following),
    Command("trail", "Show its &trail", lambda w: w.viewport.toggle_trail(), ("T",),
            checked=lambda w: w.viewport.trailing),
))
LAB = Submenu("&Lab", (
    Command("scorecard", "S&corecard", lambda w: w.scorecard.toggle(),
            enabled=lambda w: w.transport.world.rated, checked=lambda w: w.scorecard.wanted),
    Command("sweep", "&Sweep a weight or parameter…", lambda w: w.lab.sweep_selection(), ("S",),
            lambda w: w.bench.sheet.can_run and w.transport.world.rated),
    Command("tournament", "&Tournament", lambda w: w.panels.enter("tournament"), ("F9",)),
    SEPARATOR,
    Command("evolve", "&Evolve", lambda w: w.panels.enter("evolution"), ("F7",)),
    Command("simplify", "Sim&plify", lambda w: w.simplifying.begin(), ("Shift+F7",),
            lambda w: w.bench.sheet.can_run and w.bench.whole.nodes),
))
LEARN = Submenu("Learn", (
    Command("browse", "Browse the &gallery…", lambda w: w.teaching.browser.present(0), ("Ctrl+L",)),
    Command("tutorial", "Start the &tutorial", lambda w: w.school.start_tutorial()),
    Command("challenges", "&Challenges…", lambda w: w.teaching.browser.present(1)),
    Command("check", "Chec&k my answer", lambda w: w.challenge.check(), ("K",),
            lambda w: w.bench.sheet.challenge),
    Command("example", "Show an &example of this part", lambda w: w.school.explain_selected(),
            ("Shift+F1",), just_one(known_parts)),
    SEPARATOR,
    Command("make_challenge", "&Make a challenge from this scene…",
            lambda w: w.teaching.make_challenge()),
    Command("mark", "Mark a class's &answers…", lambda w: w.teaching.mark_answers()),
))
HELP = Submenu("&Help", (
    Command("palette", "&Find a command…", lambda w: w.menus.show_palette(),
            ("Ctrl+K", "F3", "Ctrl+Shift+P")),
    Command("shortcuts", "&Keys and gestures", lambda w: w.menus.show_shortcuts(), ("F1", "?")),
    Command("about", "&About", lambda w: w.menus.show_about()),
))
# fmt: on
MENUS = (FILE, EDIT, BUILD, ARRANGE, VIEW, RUN, DEBUG, LAB, LEARN, HELP)
CONTEXT_MENU = (
    "add note paste | connect insert change rename | mute bypass mirror cross | "
    "group ungroup enter associate | sweep | "
    "cut copy duplicate dissolve delete | align_row align_column space lay_out fit"
)


def commands_in(menu: Submenu) -> Iterator[Command]:
    for entry in menu.entries:
        if isinstance(entry, Command):
            yield entry
        elif entry:
            yield from commands_in(entry)


COMMANDS = {command.name: command for menu in MENUS for command in commands_in(menu)}
