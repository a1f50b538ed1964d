"""The lane's measures, in world units and seconds. Balls fly toward negative z.

The build hands every number here to the page, so the scene is drawn to the same measures.
"""

AIM_LIMIT = 5.8
GUIDE_SPACING = 3
SIDE_X = 9
BACK_Z = -23
RING_Z = -2.5

THROWER_Z = 4
THROWER_RADIUS = 0.4
STEER_SPEED = 4.5
COOLDOWN = 0.35

# There is no vertical aim, so this one arc has to meet both the lowest frame and the highest.
BALL_RADIUS = 0.28
LAUNCH_Y = 0.55
LAUNCH_Z = 3.2
FORWARD_SPEED = 24
UPWARD_SPEED = 7.9
GRAVITY = 9
BALL_LIFETIME = 3

TARGET_Z = -13.5
FRAME_SIZE = 4.2
PICTURE_SIZE = 3.5
TARGET_X_LIMIT = 3.9
TARGET_LOWEST = 2.6
TARGET_HIGHEST = 5.4
RESPAWN = 1.4

CUBES = 28
CUBE_GRAVITY = 19
