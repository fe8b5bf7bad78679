import threading
import time
from concurrent.futures import ThreadPoolExecutor

from hybrid_kriging.core.common.caching import computed_once


class Slow:
    def __init__(self, work):
        self.work = work

    @computed_once
    def result(self):
        return self.work()


def results(*objects):
    with ThreadPoolExecutor(len(objects)) as pool:
        return list(pool.map(lambda each: each.result, objects))


def test_threads_share_one_result():
    shared = Slow(lambda: time.sleep(0.05) or object())
    assert len(set(results(shared, shared, shared))) == 1


def test_separate_objects_do_not_wait_for_each_other():
    both = threading.Barrier(2, timeout=30)
    assert sorted(results(Slow(both.wait), Slow(both.wait))) == [0, 1]
