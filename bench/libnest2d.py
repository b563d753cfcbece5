"""Reads jobs as JSON, and writes how many sheets libnest2d takes for each. It needs Debian's python3-pynest2d."""
import json
import math
import sys

from pynest2d import Box, Item, NfpConfig, Point, nest

# It works in whole numbers.
UNITS_PER_MM = 1000


def sheets_for(job):
    # It takes only convex outlines.
    items = [Item([Point(round(x * UNITS_PER_MM), round(y * UNITS_PER_MM)) for x, y in hull]) for hull in job["hulls"]]
    config = NfpConfig()
    config.rotations = [turn * math.pi / 4 for turn in range(8)]
    config.starting_point = NfpConfig.Alignment.BOTTOM_LEFT
    config.alignment = NfpConfig.Alignment.BOTTOM_LEFT
    config.parallel = False
    side = job["side"] * UNITS_PER_MM
    sheets = nest(items, Box(side, side), 1, config)
    return sheets + sum(item.binId() < 0 for item in items)


print(json.dumps([sheets_for(job) for job in json.load(sys.stdin)]))
