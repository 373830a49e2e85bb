"""The command that saves the schematic as a picture."""

from functools import partial

from braitenberg.app.state.studio import StudioState


def export_schematic(state: StudioState, suffix: str) -> None:
    # Qt's SVG library is loaded only now, which keeps the launch quick.
    from braitenberg.app.panels.canvas.export import export_picture

    suggestion = state.files.suggest(state.vehicle.name, suffix)
    title, failure = "Export the schematic", "The picture was not saved."
    write = partial(
        export_picture, state.whole_vehicle, scope=state.tab.scope, hull=state.appearance.hull_shown
    )
    if path := state.prompts.save(title, suggestion, suffix, write, failure=failure):
        state.messages.note(f"Exported {path}")
