# Makes the gstat results in this folder. gstat_references.py reads them.
# From the repository root, with Debian's r-cran-gstat: Rscript tests/references/make_references.R
library(sp)
library(gstat)
setwd("tests/references")
set.seed(1)

store <- function(table, name) {
  exact <- lapply(table, function(column) if (is.double(column)) sprintf("%.17g", column) else column)
  write.csv(exact, name, row.names = FALSE, quote = FALSE)
}

raster <- data.frame(west = 500000, north = 4001100, cell = 10, columns = 130L, rows = 110L, step = 1e-4)
scatter <- function(n, margin) {
  with(raster, data.frame(
    x = west + round(runif(n, -margin, columns * cell + margin), 2),
    y = north - round(runif(n, -margin, rows * cell + margin), 2)
  ))
}

# A Gaussian field with mean 20 and sill 4. Some samples and points lie outside the raster.
samples <- scatter(160, 40)
covariance <- 3.6 * exp(-3 * as.matrix(dist(samples)) / 500) + diag(0.4, nrow(samples))
samples$value <- round(20 + drop(rnorm(nrow(samples)) %*% chol(covariance)), 3)
points <- scatter(60, 150)
points <- head(points[apply(spDists(as.matrix(points), as.matrix(samples[1:2])), 1, min) > 5, ], 40)
cells <- with(raster, expand.grid(x = west + (1:columns - 0.5) * cell, y = north - (1:rows - 0.5) * cell))

# `range` is the practical range; gstat wants it divided by `reach`.
gstat_name <- c(exponential = "Exp", spherical = "Sph", gaussian = "Gau", matern = "Mat")
matern_reach <- uniroot(function(x) (1 + x) * exp(-x) - 0.05, c(1, 10), tol = 1e-15)$root
reach <- c(exponential = 3, spherical = 1, gaussian = sqrt(3), matern = matern_reach)

sill <- 4
case <- function(family, nugget, kriging, neighbours = 0L, angle = 0, ratio = 1) {
  if (family == "gaussian") nugget <- max(nugget, 0.01 * sill)
  name <- paste0(
    kriging, "-", family, "-nugget", 100 * nugget / sill,
    if (neighbours) "-moving", if (ratio < 1) "-anisotropic"
  )
  data.frame(name, family, nugget,
    psill = sill - nugget, range = 500, angle, ratio, mean = if (kriging == "sk") 19.5 else NaN, neighbours,
    on_raster = as.integer(!neighbours && ratio == 1 && nugget != 0.4)
  )
}
plain <- expand.grid(
  family = names(reach), nugget = c(0, 0.4, 2), kriging = c("ok", "sk"), stringsAsFactors = FALSE
)
cases <- do.call(rbind, c(Map(case, plain$family, plain$nugget, plain$kriging), list(
  case("exponential", 0.4, "ok", neighbours = 16L),
  case("spherical", 0.4, "sk", neighbours = 16L),
  case("spherical", 0.4, "ok", angle = 30, ratio = 0.5)
)))

krige_case <- function(case, targets) {
  model <- with(case, vgm(psill, gstat_name[[family]], range / reach[[family]], nugget,
    anis = c(angle, ratio), kappa = 1.5
  ))
  krige(value ~ 1, ~ x + y, samples, targets,
    model = model, beta = if (!is.nan(case$mean)) case$mean,
    nmax = if (case$neighbours) case$neighbours else Inf, debug.level = 0
  )
}

# Whole steps, differenced along both axes: small integers, which compress well enough to keep every cell.
differenced <- function(values) {
  steps <- matrix(round(values / raster$step), raster$rows, byrow = TRUE)
  t(diff(t(diff(rbind(0, cbind(0, steps))))))
}

at_points <- NULL
rasters <- xzfile("rasters.txt.xz", "w", compression = 9)
for (case in split(cases, seq_len(nrow(cases)))) {
  kriged <- krige_case(case, points)
  at_points <- rbind(at_points, data.frame(name = case$name, prediction = kriged$var1.pred, variance = kriged$var1.var))
  if (case$on_raster) {
    kriged <- krige_case(case, cells)
    bands <- rbind(differenced(kriged$var1.pred), differenced(kriged$var1.var))
    storage.mode(bands) <- "integer"
    write.table(bands, rasters, row.names = FALSE, col.names = FALSE)
  }
}
close(rasters)

cutoff <- 600
width <- 50
empirical <- variogram(value ~ 1, ~ x + y, samples, cutoff = cutoff, width = width)

store(samples, "samples.csv")
store(points, "points.csv")
store(raster, "raster.csv")
store(cases, "cases.csv")
store(at_points, "at_points.csv")
store(with(empirical, data.frame(cutoff, width, pairs = as.integer(np), distance = dist, semivariance = gamma)), "empirical.csv")
