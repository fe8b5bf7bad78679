# Prints the seconds that gstat takes to krige a grid, with variance, or to simulate it so many times.
library(sp)
library(gstat)
arguments <- commandArgs(trailingOnly = TRUE)
samples <- read.csv(arguments[1])
coordinates(samples) <- ~ x + y
job <- as.list(as.numeric(arguments[-1]))
names(job) <- c("x", "y", "cell", "columns", "rows", "nugget", "psill", "range", "neighbours", "count")

grid <- with(job, SpatialGrid(GridTopology(c(x, y), c(cell, cell), c(columns, rows))))
model <- with(job, vgm(psill, "Exp", range / 3, nugget))
nmax <- if (job$neighbours) job$neighbours else Inf
cat(system.time(krige(value ~ 1, samples, grid, model, nmax = nmax, nsim = job$count, debug.level = 0))[["elapsed"]])
