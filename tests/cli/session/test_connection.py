import json


def test_a_token_that_the_server_refuses_is_replaced(run_here, tmp_path):
    assert run_here("stats").status == 0
    (path,) = tmp_path.glob("players/*/*.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"token": "damaged"}))
    assert run_here("stats").status == 0
    assert json.loads(path.read_text())["token"] not in (None, "damaged")
