"""Starts the long tests first, so that the run does not end with one worker still in one."""


def long_first(tests, workers):
    """xdist's worksteal gives each worker an equal run of tests, and steals from its end."""
    long = [test for test in tests if test.get_closest_marker("long")]
    rest = [test for test in tests if not test.get_closest_marker("long")]
    ordered = []
    for worker in range(workers):
        share = (len(tests) - len(ordered)) // (workers - worker)
        head = long[worker::workers]
        room = max(0, share - len(head))
        ordered += head + rest[:room]
        del rest[:room]
    return ordered + rest
