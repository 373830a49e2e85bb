"""The edits that give a vehicle another body, or other measurements."""

from dataclasses import dataclass, replace

from braitenberg.nodes.declare.bodies import BODIES, CHASSIS, body_family
from braitenberg.vehicles.edits.basic import Remove
from braitenberg.vehicles.model.vehicle import Vehicle


@dataclass(frozen=True)
class ChangeBody:
    """The edit that changes the body. It keeps the parts that fit, and a scene that does."""

    body: str

    def title(self, vehicle: Vehicle) -> str:
        return f"Change body to {self.body}"

    def misfits(self, vehicle: Vehicle) -> list[str]:
        """The ids of the nodes that have to go."""
        return [node.id for node in vehicle.nodes if node.part and not node.part.fits(self.body)]

    def apply(self, vehicle: Vehicle) -> Vehicle:
        return replace(
            Remove(frozenset(self.misfits(vehicle))).apply(vehicle),
            body=self.body,
            chassis=vehicle.chassis if BODIES[self.body].adjustable else {},
            scene=vehicle.scene if body_family(self.body) == body_family(vehicle.body) else None,
        )


@dataclass(frozen=True)
class SetChassis:
    """The edit that sets one of a cart's measurements."""

    name: str
    value: float

    def title(self, vehicle: Vehicle) -> str:
        return f"Change {self.name.replace('_', ' ')}"

    def apply(self, vehicle: Vehicle) -> Vehicle:
        values = {**vehicle.chassis, self.name: self.value}
        own = {
            key.name: key.read(values[key.name])
            for key in CHASSIS
            if values.get(key.name, key.default) != key.default
        }
        return replace(vehicle, chassis=own)
