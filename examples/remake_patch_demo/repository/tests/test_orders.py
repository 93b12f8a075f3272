from stockroom import orders


def test_boxes():
    assert orders.boxes(6, 3) == 2


def test_reference():
    assert orders.reference("ab", 7).startswith("AB-")
