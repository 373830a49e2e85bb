"""The panel that sees into a blackboard. It follows the time cursor, and the selection."""

from PySide6.QtWidgets import QScrollArea, QTabWidget

from braitenberg.app.panels.blackboard.decision_map import DecisionMap
from braitenberg.app.panels.blackboard.reasoning_view import Reasoning, ReasoningView
from braitenberg.app.panels.blackboard.table_pages import FactsPage, RulesPage, WantsPage
from braitenberg.app.panels.blackboard.what_if import WhatIf
from braitenberg.app.state.studio import StudioState
from braitenberg.app.theme.safe_text import one_line
from braitenberg.app.widgets.dock import DockPanel
from braitenberg.app.widgets.labels import plain_label
from braitenberg.app.widgets.panel_layout import lay_out_panel
from braitenberg.nodes.graph.elements import End, Node
from braitenberg.nodes.parts.blackboard.analysis import score_cases
from braitenberg.nodes.parts.blackboard.part import BLACKBOARD
from braitenberg.nodes.parts.blackboard.tables import reports_of

NONE_YET = "This vehicle has no blackboard. Drag one in from the list of parts."


class BlackboardPanel(DockPanel):
    """The what-if sliders, beside pages for the reasoning, the map and the tables."""

    def __init__(self, state: StudioState) -> None:
        super().__init__()
        self._state = state
        self.node: Node | None = None
        self.what_if, self.reasoning_view, self.map = WhatIf(), ReasoningView(), DecisionMap()
        self.facts, self.wants, self.rules = FactsPage(state), WantsPage(state), RulesPage(state)
        self.remark = plain_label(NONE_YET, "dim", wrap=True)
        self.tabs = QTabWidget(documentMode=True)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(self.reasoning_view)
        pages = {
            "Live": scroller,
            "Map": self.map,
            "Facts": self.facts,
            "Goals and wants": self.wants,
            "Rules": self.rules,
        }
        for title, page in pages.items():
            self.tabs.addTab(page, title)
        lay_out_panel(self, (self.what_if,), self.remark, (), self.tabs)
        self.setFocusProxy(self.tabs)
        for signal in (state.documents.vehicle_changed, state.selection.changed):
            signal.connect(self._follow)
        for signal in (state.playback.frame, self.what_if.changed):
            signal.connect(self._show_live)
        for changed in (self.tabs.currentChanged, self.map.across.activated, self.map.up.activated):
            changed.connect(self._show_live)
        state.appearance.changed.connect(self._forget)
        self._follow()

    def on_came_to_front(self) -> None:
        self._follow()

    def _forget(self) -> None:
        self.node = None

    def _follow(self) -> None:
        """Show the selected blackboard, or else the one that was on show, or else the first."""
        boards = [node for node in self._state.whole_vehicle.nodes if node.part is BLACKBOARD]
        shown = self.node.id if self.node else ""
        node = min(
            boards,
            key=lambda n: (n.id not in self._state.selection.ids, n.id != shown),
            default=None,
        )
        if node and (self.node is None or (node.id, node.params) != (shown, self.node.params)):
            for page in (self.facts, self.wants, self.rules):
                page.show_node(node)
        self.node = node
        for widget in (self.what_if, self.tabs):
            widget.setVisible(node is not None)
        self._show_live()

    def _show_live(self) -> None:
        node, readout = self.node, self._state.playback.readout
        if node is None:
            self.remark.setText(NONE_YET)
            return
        if not self.is_in_sight and self.reasoning_view.reasoning:
            return
        live = {name: readout.input(node.id, name) or 0.0 for name in node.inputs}
        facts, when = self.what_if.show_facts(node.params, live), "at this tick"
        values = [readout.output(End(node.id, name)) for name in reports_of(node.params)]
        running, *workings = (value or 0.0 for value in values)
        goals, wants = len(node.params["goals"]), len(node.params["wants"])
        if self.what_if.supposed or None in values:
            tried, when = score_cases(node.params, facts), "if the facts were these"
            fired, priorities = tried.fired[:, 0].tolist(), tried.priorities[:, 0].tolist()
            running = tried.ranking[0, 0] + 1.0
        else:
            fired, priorities = workings[goals + wants :], workings[:goals]
        reasoning = Reasoning(tuple(map(bool, fired)), tuple(priorities), int(running) - 1)
        self.reasoning_view.show_reasoning(node.params, reasoning)
        if self.tabs.currentWidget() is self.map:
            self.map.show_facts(node.params, facts, self.what_if.spans)
        want = node.outputs[reasoning.running] if reasoning.running >= 0 else "nothing"
        self.remark.setText(one_line(f"{node.title}, {when}: {want}."))
