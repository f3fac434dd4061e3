"""What an operator does to a running Redis Cluster."""

from redis.crc import key_slot

from tests.support.patience import PATIENCE, wait_until


def slot_of(document):
    return key_slot(document.encode())


def _masters_by_range(server):
    return [(first, last, id) for first, last, (_, _, id, *_), *_ in server.raw("CLUSTER", "SLOTS")]


def master_of(cluster, slot):
    (id,) = [id for first, last, id in _masters_by_range(cluster[0]) if first <= slot <= last]
    return next(server for server in cluster if server.raw("CLUSTER", "MYID") == id)


def masters(cluster):
    return [server for server in cluster if server.raw("ROLE")[0] == b"master"]


def wait_until_agreed(cluster):
    def agree():
        views = [_masters_by_range(server) for server in cluster]
        is_ok = all(b"cluster_state:ok" in server.raw("CLUSTER", "INFO") for server in cluster)
        return is_ok and all(view == views[0] for view in views)

    wait_until(agree, "the cluster to agree on its slots")


class Migration:
    """One slot on its way to the next master, in the steps of `redis-cli --cluster reshard`."""

    def __init__(self, cluster, slot):
        self._slot, self._masters = slot, masters(cluster)
        self.source = master_of(cluster, slot)
        self.target = self._masters[self._masters.index(self.source) - 1]
        self._set(self.target, "IMPORTING", self.source)
        self._set(self.source, "MIGRATING", self.target)

    def move_keys(self, most=1000):
        if keys := self.source.raw("CLUSTER", "GETKEYSINSLOT", self._slot, most):
            port = getattr(self.target, "tls_port", self.target.port)
            self.source.raw(
                "MIGRATE", "127.0.0.1", port, "", 0, int(1000 * PATIENCE), "KEYS", *keys
            )

    def finish(self):
        self.move_keys()
        for server in dict.fromkeys([self.target, self.source, *self._masters]):
            self._set(server, "NODE", self.target)

    def _set(self, server, state, other):
        server.raw("CLUSTER", "SETSLOT", self._slot, state, other.raw("CLUSTER", "MYID"))


def replica_of(cluster, master):
    (replica,) = [each for each in cluster if each.raw("ROLE")[1:3] == [b"127.0.0.1", master.port]]
    return replica


def fail_over(cluster, master):
    """Have its replica take over, as before maintenance. Both stay up.

    Gives the replica, or None if Redis gave up, as it does soon after a failover or a restart.
    """
    replica = replica_of(cluster, master)

    def has_taken_over():
        return master.raw("ROLE")[:4] == [b"slave", b"127.0.0.1", replica.port, b"connected"]

    def attempts_given_up():
        return sum(each.log.count("Manual failover timed out") for each in (master, replica))

    given_up = attempts_given_up()
    replica.raw("CLUSTER", "FAILOVER")
    wait_until(lambda: has_taken_over() or attempts_given_up() > given_up, "the failover")
    wait_until_agreed(cluster)
    return replica if has_taken_over() else None
