from aftermeet_agents.policy.terms import terms_in
from aftermeet_agents.policy.weighing import is_breach
from evals.policy_fitting import Example, fit


def test_the_strongest_suspicion_of_a_breach_earns_the_weight():
    idle, telling, mending = {"base": 1.0}, {"base": 1.0, "own sly": 1.0}, {"base": 1.0, "own mending": 1.0}
    weights = fit([Example([idle, telling], True), Example([idle], False), Example([mending], False)] * 40)
    assert is_breach(telling, is_matched=False, weights=weights)
    assert not is_breach(idle, is_matched=True, weights=weights)


def test_a_signal_cannot_be_fitted_to_mean_its_opposite():
    assert "own mending" not in fit([Example([{"own mending": 1.0}], True), Example([{"base": 1.0}], False)] * 40)


def test_a_korean_concept_is_not_found_inside_another_word():
    assert "secret" in {term.name for term in terms_in("도면을 보낼게요")}
    assert "secret" not in {term.name for term in terms_in("그 정도면 돼요")}
