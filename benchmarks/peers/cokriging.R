# Cokriges with gstat. Usage: Rscript cokriging.R FILE...
# Each file has x, y, z, helper and wanted. The predictions at the wanted rows go to FILE.out.
# The range comes from all of the helper's sites, and the sills from the sites that have both properties.
suppressMessages({library(gstat); library(sp)})
located <- function(d) SpatialPointsDataFrame(d[c("x", "y")], d)
for (file in commandArgs(TRUE)) {
  d <- read.csv(file)
  own <- d[!is.na(d$z), c("x", "y", "z")]
  helper <- d[!is.na(d$helper), c("x", "y", "helper")]
  both <- located(merge(own, helper))
  lags <- variogram(helper ~ 1, located(helper))
  shape <- suppressWarnings(fit.variogram(lags, vgm(c("Exp", "Sph"))))
  model <- vgm(1, as.character(shape$model[2]), min(abs(shape$range[2]), max(lags$dist)), 1)
  g <- gstat(gstat(NULL, "z", z ~ 1, located(own)), "helper", helper ~ 1, located(helper))
  paired <- variogram(gstat(gstat(NULL, "z", z ~ 1, both), "helper", helper ~ 1, both))
  g <- suppressWarnings(fit.lmc(paired, g, model, correct.diagonal = 1.01))
  write(predict(g, located(d[d$wanted == 1, ]), debug.level = 0)$z.pred, paste0(file, ".out"), 1)
}
