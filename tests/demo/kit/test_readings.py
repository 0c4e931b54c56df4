from demo.kit.readings import Reading, read
from mathcore import normalize


def test_a_reading_and_those_made_from_it_share_one_working_out():
    searches = []
    found = Reading("in_range", "Swarm", lambda: searches.append("once") or [4, 7, 9])
    assert not searches
    assert (found.counted().value, found.part("second", 1).value) == (3, 7)
    assert found.value == [4, 7, 9]
    assert searches == ["once"]


def test_a_part_of_a_missing_answer_is_missing_for_the_same_reason():
    aim = read("aim", "Imp", normalize, (0, 0))
    assert aim.value is None and "zero" in aim.reason.lower()
    assert (aim.part("x", 0).value, aim.part("x", 0).reason) == (None, aim.reason)
