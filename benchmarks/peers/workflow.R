# Regression kriging with a random forest: read, validate in ten folds, map, write the prediction and its SD.
# Usage: Rscript workflow.R OUTPUT_FOLDER SAMPLES COVARIATE...
library(terra)
library(ranger)
library(gstat)
set.seed(1)
arguments <- commandArgs(trailingOnly = TRUE)

points <- vect(arguments[2])
covariates <- rast(arguments[-(1:2)])
samples <- data.frame(crds(points), value = points$value, extract(covariates, points, ID = FALSE))

fit <- function(samples) {
  forest <- ranger(x = samples[names(covariates)], y = samples$value) # 500 trees, on every core
  samples$residual <- samples$value - forest$predictions # Out of bag
  empirical <- variogram(residual ~ 1, ~ x + y, samples)
  list(forest = forest, samples = samples, variogram = fit.variogram(empirical, vgm("Exp")))
}

predict_at <- function(model, targets) {
  kriged <- krige(residual ~ 1, ~ x + y, model$samples, targets[c("x", "y")], model$variogram, debug.level = 0)
  trend <- predict(model$forest, targets, verbose = FALSE)$predictions
  data.frame(prediction = trend + kriged$var1.pred, sd = sqrt(kriged$var1.var))
}

folds <- sample(rep_len(1:10, nrow(samples)))
errors <- unlist(lapply(1:10, function(fold) {
  held_out <- samples[folds == fold, ]
  predict_at(fit(samples[folds != fold, ]), held_out)$prediction - held_out$value
}))
cat("RMSE", sqrt(mean(errors^2)), "\n")

map <- predict_at(fit(samples), as.data.frame(covariates, xy = TRUE, na.rm = FALSE))
for (name in names(map)) {
  band <- setValues(rast(covariates, nlyrs = 1), map[[name]])
  writeRaster(band, file.path(arguments[1], paste0("r_", name, ".tif")), overwrite = TRUE)
}
