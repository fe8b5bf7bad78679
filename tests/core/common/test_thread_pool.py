import threading
from contextvars import ContextVar

from hybrid_kriging.core.common.progress import Progress
from hybrid_kriging.core.common.thread_pool import meanwhile, run_each


def test_jobs_run_beside_the_work_and_their_errors_are_dropped():
    done = threading.Event()
    with meanwhile([lambda: 1 / 0, done.set], Progress(threads=2)):
        assert done.wait(60)


def test_no_thread_is_started_where_only_one_is_allowed():
    before = threading.active_count()
    with meanwhile([list], Progress(threads=1)):
        assert threading.active_count() == before


def test_jobs_see_the_context_of_their_own_run():
    owner, both, seen = ContextVar("owner"), threading.Barrier(2), {}

    def run(name):
        owner.set(name)
        both.wait(60)
        seen[name] = list(run_each(lambda _: owner.get(None), range(3), Progress(threads=2)))

    threads = [threading.Thread(target=run, args=(name,)) for name in "ab"]
    for action in (threading.Thread.start, threading.Thread.join):
        list(map(action, threads))
    assert seen == {"a": ["a"] * 3, "b": ["b"] * 3}
