import holsum


def test_summarizes_with_nothing_but_a_budget(english):
    summary = holsum.summarize(english, words=60)
    assert summary.language == "en"
    assert summary.text.startswith("The tide mill at Saltmarsh Creek will grind flour again")
    assert 40 <= len(summary.text.split()) <= 60
