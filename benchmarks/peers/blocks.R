# Block kriging of square parcels. Prints the seconds for polygons, as gstat covers them by default, and then for its
# quickest way, one rectangle of 4 by 4 points for all. The polygons' means and SDs go to a file.
library(sp)
library(gstat)
arguments <- commandArgs(trailingOnly = TRUE)
samples <- read.csv(arguments[1])
coordinates(samples) <- ~ x + y
centres <- read.csv(arguments[2])
job <- as.list(as.numeric(arguments[-(1:3)]))
names(job) <- c("side", "nugget", "psill", "range")

corners <- job$side / 2 * cbind(c(-1, -1, 1, 1, -1), c(-1, 1, 1, -1, -1))
square <- function(i) Polygons(list(Polygon(sweep(corners, 2, unlist(centres[i, ]), "+"))), i)
parcels <- SpatialPolygons(lapply(seq_len(nrow(centres)), square))
coordinates(centres) <- ~ x + y
model <- with(job, vgm(psill, "Exp", range / 3, nugget))
set.seed(1)
polygons <- system.time(result <- krige(value ~ 1, samples, parcels, model, debug.level = 0))
blocks <- system.time(krige(value ~ 1, samples, centres, model, block = rep(job$side, 2), debug.level = 0))
write.csv(data.frame(mean = result$var1.pred, sd = sqrt(result$var1.var)), arguments[3], row.names = FALSE)
cat(polygons[["elapsed"]], blocks[["elapsed"]])
