# A probability forest with coordinates: read, validate in ten folds, map, write the class and the probabilities.
# Usage: Rscript classes.R OUTPUT_FOLDER SAMPLES COVARIATE...
library(terra)
library(ranger)
set.seed(1)
arguments <- commandArgs(trailingOnly = TRUE)

points <- vect(arguments[2])
covariates <- rast(arguments[-(1:2)])
inputs <- data.frame(crds(points), extract(covariates, points, ID = FALSE))
classes <- factor(points$value)
fit <- function(rows) ranger(x = inputs[rows, ], y = classes[rows], probability = TRUE) # 500 trees, on every core

folds <- sample(rep_len(1:10, length(classes)))
errors <- unlist(lapply(1:10, function(fold) {
  stated <- predict(fit(folds != fold), inputs[folds == fold, ])$predictions
  rowSums((stated - outer(classes[folds == fold], colnames(stated), "=="))^2)
}))
cat("Brier", mean(errors), "\n")

layers <- c(init(covariates[[1]], "x"), init(covariates[[1]], "y"), covariates)
names(layers) <- names(inputs)
probabilities <- predict(
  layers, fit(TRUE), fun = function(forest, cells) predict(forest, cells, verbose = FALSE)$predictions,
  filename = file.path(arguments[1], "r_probabilities.tif"), overwrite = TRUE
)
writeRaster(which.max(probabilities), file.path(arguments[1], "r_class.tif"), overwrite = TRUE)
