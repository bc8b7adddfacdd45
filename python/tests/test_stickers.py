"""The named puzzles from their colours, and in a notebook."""

import pickle

import numpy as np

from twistable.puzzle import Definition


def test_a_named_puzzle_is_read_from_a_cameras_array_and_drawn():
    cube = Definition("2x2x2")
    position = cube.Position("R U")
    assert position.stickers == "UUFFUBRRRRFDDBDBFDLLLLUB"
    faces = np.array(["URFDLB".index(sticker) for sticker in position.stickers]).reshape(6, 2, 2)
    solution = cube.solve(faces)
    assert cube.Position(faces).after(solution).is_solved
    assert position.after(solution).is_solved
    assert position.svg().count("<path") == 6 + 24
    assert '"blocks":{' in solution.html()
    assert pickle.loads(pickle.dumps(position)) == position
    assert str(position) == position.text != position.stickers
