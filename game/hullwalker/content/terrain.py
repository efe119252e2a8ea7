"""What a cell's ground does to movement, sight and cover."""

from hullwalker.content.terms import SCALE_RANK, Count, Record, Scale


class Cover(Record, frozen=True, order=True):
    """Dice that make a hit come through the cover, and dice that then join the body. More is better."""

    dice: Count = 0
    strength: Count = 0


class Hazard(Record, frozen=True):
    """Entering takes a control check."""

    gaits: tuple[str, ...]
    only_boosting: bool = False
    difficulty: int = 0


class Terrain(Record, frozen=True):
    name: str
    costs: dict[str, float]
    """Move points to enter, for each ground gait that can."""
    air_cost: float = 1
    cover: Cover = Cover()
    covers_flyers: bool = False
    stands: Count = 0
    """How many levels it rises above the ground, for sight."""
    largest: Scale = "capital"
    """The largest unit that may stop here."""
    solid: bool = False
    drift: bool = False
    """In space, any unit may drift into it."""
    hazard: Hazard | None = None

    def has_room_for(self, scale: Scale) -> bool:
        return not self.solid and SCALE_RANK[scale] <= SCALE_RANK[self.largest]
