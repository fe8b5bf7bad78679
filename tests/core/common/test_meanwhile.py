import threading

from hybrid_kriging.core.common.progress import Progress
from hybrid_kriging.core.common.thread_pool import meanwhile


def test_jobs_run_beside_the_work_and_their_errors_are_dropped():
    done = threading.Event()
    with meanwhile([lambda: 1 / 0, done.set], Progress(threads=2)):
        assert done.wait(60)


def test_no_thread_is_started_where_only_one_is_allowed():
    before = threading.active_count()
    with meanwhile([list], Progress(threads=1)):
        assert threading.active_count() == before
