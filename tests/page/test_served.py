def test_the_page_goes_live_and_is_accessible(served, axe):
    assert served.title().startswith("Matchbox Brain")
    assert axe(served) == []
