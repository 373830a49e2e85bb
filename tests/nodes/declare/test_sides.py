from braitenberg.nodes.declare.sides import other_side


def test_only_whole_words_change_sides():
    assert (
        other_side("Left eye, turn_right, bright cleft LEFT2")
        == "Right eye, turn_left, bright cleft RIGHT2"
    )
