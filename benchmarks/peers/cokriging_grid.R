# Prints the seconds that gstat takes to cokrige a grid, with variance, from a given coregionalisation model.
library(sp)
library(gstat)
arguments <- commandArgs(trailingOnly = TRUE)
located <- function(path) { d <- read.csv(path); coordinates(d) <- ~ x + y; d }
job <- as.list(as.numeric(arguments[-(1:2)]))
names(job) <- c("x", "y", "cell", "columns", "rows", "nugget", "psill", "range")

grid <- with(job, SpatialGrid(GridTopology(c(x, y), c(cell, cell), c(columns, rows))))
model <- function(share) with(job, vgm(share * psill, "Exp", range / 3, share * nugget))
g <- gstat(NULL, "own", value ~ 1, located(arguments[1]), model = model(1))
g <- gstat(g, "helper", value ~ 1, located(arguments[2]), model = model(1))
g <- gstat(g, c("own", "helper"), model = model(0.8))
cat(system.time(predict(g, grid, debug.level = 0))[["elapsed"]])
