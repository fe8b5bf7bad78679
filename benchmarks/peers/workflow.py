"""The whole job as it is usually done in R."""

from __future__ import annotations

from pathlib import Path

from jobs import Job

from .programs import run


def r_workflow(job: Job) -> float:
    """Seconds from starting R to the written map and SD, ten-fold validation included. Nothing is scaled."""
    return run("Rscript", Path(__file__).with_name("workflow.R"), job.folder, job.geopackage, *job.rasters).seconds
