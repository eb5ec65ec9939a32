# A player for every game on a flat board. Try it with: crossflip match "line:python3 examples/player.py" easy
import math
import random
import sys

def flips(cells: str, me: str, x: int, y: int, dx: int, dy: int, count: int = 0) -> int:
    """How many discs a move on column x and row y flips in one direction."""
    x, y, size = x + dx, y + dy, math.isqrt(len(cells))
    if not (0 <= x < size and 0 <= y < size) or cells[size * y + x] == "-":
        return 0
    return count if cells[size * y + x] == me else flips(cells, me, x, y, dx, dy, count + 1)

for line in sys.stdin:
    cells, me = line.split()
    size = math.isqrt(len(cells))
    moves = [(x, y) for y in range(size) for x in range(size) if cells[size * y + x] == "-"]
    if size > 3:  # In Othello, a move must flip something.
        moves = [(x, y) for x, y in moves if any(flips(cells, me, x, y, dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))]
    x, y = random.choice(moves)  # Make a better choice here.
    print("abcdefgh"[x] + str(y + 1), flush=True)
