"""pygame's Rect.colliderect"""

import pygame

from colisa import Shape

PAIRINGS = [("aabb", "aabb")]
CONVENTIONS = {"touching": "apart", "integers": True, "zero_sizes": False,
               "range": (0, 1e9)}


def rect(box: Shape) -> pygame.Rect:
    left, top, right, bottom = box.bounds
    return pygame.Rect(left, top, right - left, bottom - top)


def collide(a: Shape, b: Shape) -> bool:
    return bool(rect(a).colliderect(rect(b)))
