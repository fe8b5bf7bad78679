"""The limit on BLAS's threads, as threadpoolctl sees it."""

import threadpoolctl

from hybrid_kriging.core.common.blas_threads import single_threaded_blas


def test_overlapping_runs_leave_blas_as_they_found_it():
    def threads():
        return [each["num_threads"] for each in threadpoolctl.threadpool_info() if each["user_api"] == "blas"]

    with single_threaded_blas():
        pass  # Loads every BLAS.
    with threadpoolctl.threadpool_limits(2, user_api="blas"):
        before, first, second = threads(), single_threaded_blas(), single_threaded_blas()
        first.__enter__()
        second.__enter__()
        first.__exit__(None, None, None)
        during = threads()
        second.__exit__(None, None, None)
        assert (during, threads()) == ([1] * len(before), before)
