from itertools import product

import pytest

from triboom.play.boom_portrait import lane
from triboom.play.boom_portrait.ball import Ball
from triboom.play.boom_portrait.burst import burst
from triboom.play.boom_portrait.world import World
from triboom.play.rng import seeded


def run(world, steps):
    for _ in range(steps):
        world.step()


def hit(world):
    world.aim_at(world.target[0])
    world.throw()
    while world.balls:
        world.step()


def test_the_measures():
    assert 2 * lane.AIM_LIMIT == 11.6
    assert (lane.GUIDE_SPACING, lane.TARGET_Z) == (3, -13.5)
    assert (lane.FRAME_SIZE, lane.PICTURE_SIZE) == (4.2, 3.5)


@pytest.mark.parametrize(("x", "y", "thrower"), list(product((-3.9, 3.9), (2.6, 5.4), (-5.8, 5.8))))
def test_a_well_aimed_throw_hits_at_every_corner_wherever_the_thrower_is(x, y, thrower):
    world = World(0)
    world.target, world.thrower = (x, y), thrower
    hit(world)
    assert world.score == 1


@pytest.mark.parametrize(("beyond", "score"), [(-0.01, 1), (0.01, 0)])
@pytest.mark.parametrize("side", [-1, 1])
def test_the_ball_s_radius_counts(side, beyond, score):
    world = World(0)
    world.aim_at(side * (2.1 + lane.BALL_RADIUS + beyond))
    world.throw()
    run(world, 200)
    assert (world.score, world.balls) == (score, [])


@pytest.mark.parametrize(
    ("y", "z", "dz", "struck"),
    [(4, 0, -20, True), (7, 0, -20, False), (1, 0, -20, False), (4, -20, 20, False)],
)
def test_a_step_of_any_length_hits_only_forward_through_the_frame(y, z, dz, struck):
    ball = Ball(0, 0)
    ball.y, ball.z, ball.dy, ball.dz = y, z, 0, dz
    ball.fly()
    assert ball.struck(0, 4) == struck


def test_a_ball_leaves_from_in_front_of_the_thrower_and_arcs_under_gravity():
    ball = Ball(2, 2)
    assert 0 < lane.THROWER_Z - ball.z < 1
    for _ in range(30):
        ball.fly()
    rise = lane.UPWARD_SPEED * 0.5 - lane.GRAVITY * 0.5**2 / 2
    assert (ball.x, ball.y) == pytest.approx((2, lane.LAUNCH_Y + rise))
    assert ball.z == pytest.approx(lane.LAUNCH_Z - lane.FORWARD_SPEED * 0.5)


@pytest.mark.parametrize("change", [{"y": -1}, {"z": -23}, {"x": 9.1}, {"x": -9.1}, {"age": 180}])
def test_a_ball_is_removed_below_behind_beside_or_when_old(change):
    ball = Ball(0, 0)
    assert ball.fly()
    vars(ball).update(change)
    assert not ball.fly()


def test_the_cooldown_is_35_hundredths_of_a_second():
    world, thrown = World(0), []
    world.aim_at(5.8)
    for step in range(50):
        world.throw()
        thrown += [step / 60] * len(world.events)
        world.events.clear()
        world.step()
    assert thrown == [0, 0.35, 0.7]


def test_the_thrower_eases_to_an_aim_that_stays_on_the_lane_and_then_rests():
    world = World(0)
    world.aim_at(99)
    world.step()
    assert 0 < world.thrower < world.aim == 5.8
    world.steer(-1)
    run(world, 300)
    assert world.thrower == world.aim == -5.8
    assert not world.is_moving()


def test_one_point_an_appearance_however_many_balls_arrive():
    world = World(0)
    world.balls = [Ball(x, x) for x in (-1, 0, 1)]
    for _ in range(60):
        world.throw()
        world.step()
    run(world, 60)
    assert world.score == world.events.count("hit") == 1


def test_the_target_returns_after_1_4_seconds_anywhere_in_its_range():
    world, places = World(3), []
    for score in range(1, 301):
        hit(world)
        run(world, 83)
        assert (world.score, world.events[-1]) == (score, "hit")
        world.step()
        assert world.events[-1] == "returned"
        places.append(world.target)
    for values, low, high in zip(zip(*places, strict=True), (-3.9, 2.6), (3.9, 5.4), strict=True):
        assert low <= min(values) < low + 0.1
        assert high - 0.1 < max(values) <= high


def test_a_reset_brings_the_target_back_and_nothing_stale_follows():
    world = World(0)
    hit(world)
    world.aim_at(world.next_target[0])
    world.throw()
    world.reset()
    assert (world.score, world.hidden_for) == (0, 0)
    world.events.clear()
    run(world, 200)
    assert world.events == []


@pytest.mark.parametrize("seed", range(10))
def test_28_warm_cubes_go_outward_and_upward_for_1_to_1_5_seconds(seed):
    cubes = burst(seeded(seed))
    assert len(cubes) == 28
    assert {cube["colour"] for cube in cubes} == {0xFF8A1F, 0xFFD23F, 0xF5402C}
    for cube in cubes:
        assert 1000 <= cube["life"] <= 1500
        assert cube["velocity"][0] * cube["start"][0] > 0
        assert cube["velocity"][1] > 0
        assert any(cube["spin"])
