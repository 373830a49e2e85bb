"""The palette of things, from which they are dragged into the scene."""

from braitenberg.app.state.scenes.scene_editor import LOCKED, Tool
from braitenberg.app.state.studio import StudioState
from braitenberg.app.widgets.tile_grid import Tile, TileGrid
from braitenberg.sim.engine.thing_template import ThingTemplate
from braitenberg.sim.scene_editing.things import templates_for


class ThingPalette(TileGrid):
    """A tile for each of the world's templates. A click takes it in hand, to place or to draw."""

    def __init__(self, state: StudioState) -> None:
        super().__init__("Things")
        self._state = state
        self._shown: list[ThingTemplate] = []
        self.setViewportMargins(8, 0, 0, 0)
        self.setStatusTip("Drag a thing into the scene. Click Track or Patch to draw one freehand.")
        self.tapped.connect(self._take)
        self.chosen.connect(self._add)
        self.dropped_nothing.connect(state.documents.interrupt)
        state.documents.interrupted.connect(self.let_go)
        state.scene.changed.connect(self._refresh)
        state.scene.tool_changed.connect(self._show_tool)
        self._refresh()

    def _take(self, template: ThingTemplate) -> None:
        scene = self._state.scene
        if scene.is_locked:
            self._state.messages.refuse(LOCKED)
        elif template.item.get("kind") == "picture":
            self._state.scene_files.add_picture()
        else:
            tool = Tool(template, template.drawn)
            scene.take_tool(None if tool == scene.tool else tool)
        self._show_tool()

    def _add(self, template: ThingTemplate) -> None:
        self._state.scene.put_down_tool()
        if template.item.get("kind") == "picture":
            self._state.scene_files.add_picture()
        else:
            self._state.scene.add_new(template, 0j)

    def _show_tool(self) -> None:
        if self._state.scene.tool is None:
            self.clearSelection()

    def _refresh(self) -> None:
        if (templates := templates_for(self._state.scene.draft)) != self._shown:
            self._shown = templates
            self.show_tiles(Tile(t, t.title, t.icon, t.tint, t.help, t.group) for t in templates)
