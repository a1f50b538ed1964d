"""One ball's flight, in fixed steps."""

from __future__ import annotations

from .lane import (
    BACK_Z,
    BALL_LIFETIME,
    BALL_RADIUS,
    FORWARD_SPEED,
    FRAME_SIZE,
    GRAVITY,
    LAUNCH_Y,
    LAUNCH_Z,
    SIDE_X,
    TARGET_Z,
    UPWARD_SPEED,
)

STEPS_A_SECOND = 60
REACH = FRAME_SIZE / 2 + BALL_RADIUS  # how far from the frame's centre a ball still hits
CONTACT_Z = TARGET_Z + BALL_RADIUS


def steps_in(seconds: float) -> int:
    return int(seconds * STEPS_A_SECOND + 0.5)


_PULL = GRAVITY / STEPS_A_SECOND / STEPS_A_SECOND
_OLDEST = steps_in(BALL_LIFETIME)


class Ball:
    """`dx`, `dy` and `dz` are how far its latest step took it."""

    def __init__(self, x: float, aim: float) -> None:
        self.x, self.y, self.z = x, LAUNCH_Y, LAUNCH_Z
        self.dz = -FORWARD_SPEED / STEPS_A_SECOND
        # The thrower may still be on its way, yet the ball arrives where the player aimed.
        self.dx = (aim - x) * self.dz / (CONTACT_Z - LAUNCH_Z)
        self.dy = UPWARD_SPEED / STEPS_A_SECOND + _PULL / 2
        self.age = 0

    def fly(self) -> bool:
        """Takes one step, and says whether it is still in play."""
        self.dy -= _PULL
        self.x += self.dx
        self.y += self.dy
        self.z += self.dz
        self.age += 1
        return (
            self.y > -BALL_RADIUS
            and self.z > BACK_Z
            and -SIDE_X < self.x < SIDE_X
            and self.age <= _OLDEST
        )

    def struck(self, x: float, y: float) -> bool:
        """Whether its latest step went forward through a frame centred there, however long."""
        if not self.z <= CONTACT_Z < self.z - self.dz:
            return False
        beyond = (self.z - CONTACT_Z) / self.dz
        return (
            abs(self.x - self.dx * beyond - x) <= REACH
            and abs(self.y - self.dy * beyond - y) <= REACH
        )
