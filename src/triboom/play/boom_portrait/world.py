"""The simulation. It knows steps, and nothing of frames, words or drawing."""

from __future__ import annotations

from ..rng import seeded
from . import lane
from .ball import CONTACT_Z, STEPS_A_SECOND, Ball, steps_in

_EASING = 0.22  # the share of the way to the aim that the thrower covers in a step
_ARRIVED = 0.002
_STEER_STEP = lane.STEER_SPEED / STEPS_A_SECOND


class World:
    """`events` gathers "threw", "hit" and "returned" until someone empties it."""

    def __init__(self, seed: int) -> None:
        self._rng = seeded(seed)
        self.aim = self.thrower = self.thrower_before = 0.0
        self.steering = 0
        self.cooldown = 0
        self.balls: list[Ball] = []
        self.target = self.next_target = (0.0, (lane.TARGET_LOWEST + lane.TARGET_HIGHEST) / 2)
        self.hidden_for = 0
        self.score = 0
        self.events: list[str] = []

    def is_moving(self) -> bool:
        if self.balls or self.hidden_for or self.cooldown:
            return True
        can_steer = self.steering != 0 and self.aim != self.steering * lane.AIM_LIMIT
        return can_steer or not self.thrower_before == self.thrower == self.aim

    def aim_at(self, x: float) -> None:
        self.aim = max(-lane.AIM_LIMIT, min(lane.AIM_LIMIT, x))

    def steer(self, direction: int) -> None:
        """Holds the aim moving left (-1) or right (1). Even the briefest press moves it."""
        self.steering = direction
        self.aim_at(self.aim + direction * _STEER_STEP)

    def throw(self) -> None:
        if not self.cooldown:
            self.cooldown = steps_in(lane.COOLDOWN)
            self.balls.append(Ball(self.thrower, self.aim))
            self.events.append("threw")

    def reset(self) -> None:
        self.score = 0
        self.balls = []  # or a throw from before the reset would score after it
        if self.hidden_for:
            self._return_target()

    def step(self) -> None:
        if self.steering:
            self.steer(self.steering)
        self.thrower_before = self.thrower
        if self.thrower != self.aim:
            gap = self.aim - self.thrower
            self.thrower = self.aim if abs(gap) < _ARRIVED else self.thrower + gap * _EASING
        if self.cooldown:
            self.cooldown -= 1
        if self.hidden_for == 1:
            self._return_target()
        elif self.hidden_for:
            self.hidden_for -= 1
        flying = []
        for ball in self.balls:
            in_play = ball.fly()
            if ball.z <= CONTACT_Z and not self.hidden_for and ball.struck(*self.target):
                self._explode()
            elif in_play:
                flying.append(ball)
        self.balls = flying

    def _explode(self) -> None:
        self.score += 1
        self.hidden_for = steps_in(lane.RESPAWN)
        self.next_target = (
            self._rng.between(-lane.TARGET_X_LIMIT, lane.TARGET_X_LIMIT),
            self._rng.between(lane.TARGET_LOWEST, lane.TARGET_HIGHEST),
        )
        self.events.append("hit")

    def _return_target(self) -> None:
        self.hidden_for = 0
        self.target = self.next_target
        self.events.append("returned")
