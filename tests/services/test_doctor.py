from tests.standins.gemini import GeminiStandIn, bad_key


def findings(office):
    return {check.subject: check.ok for check in office.app.doctor.examine()}


def test_a_new_home_is_healthy_and_nothing_is_created(office):
    assert findings(office) == {"Engine": True, "Guidelines": True, "Test mode": True, "Simulated workspace": True}
    assert (office.delivered(), office.app.plans.summaries()) == ([], [])


def test_the_model_is_really_asked(office):
    with GeminiStandIn([{"ready": True}, bad_key()]) as gemini:
        office.environment |= {"GEMINI_API_KEY": "key", "AFTERMEET_MODEL_ENDPOINT": gemini.url}
        assert [findings(office)["Engine"], findings(office)["Engine"]] == [True, False]


def test_a_real_provider_with_no_sandbox_or_sign_in_fails_twice(office):
    office.set(provider="google")
    assert list(findings(office).values()).count(False) >= 2
