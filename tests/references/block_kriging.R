# Writes block_kriging.csv: gstat's block kriging of samples.csv over rectangles of many shapes, from 3,600 points each.
# Run it in this folder: Rscript block_kriging.R
suppressMessages(library(gstat))
samples <- read.csv("samples.csv")
side <- diff(range(samples$x))
blocks <- data.frame(
  x = round(min(samples$x) + side * c(0.3, 0.62, 0.5, 0.2, 0.5, 0.7, 0.5)),
  y = round(min(samples$y) + side * c(0.4, 0.25, 0.7, 0.2, 0.45, 0.6, 0.5)),
  width = round(side * c(0.004, 0.04, 0.15, 0.3, 0.7, 0.02, 0.9)),
  height = round(side * c(0.004, 0.06, 0.1, 0.3, 0.004, 0.5, 0.9))
)
models <- list(
  exponential = vgm(4, "Exp", 100, 1), spherical = vgm(4, "Sph", 300, 0.1), gaussian = vgm(4, "Gau", 300 / sqrt(3), 0.5)
)
rows <- NULL
for (family in names(models)) for (i in seq_len(nrow(blocks))) {
  block <- blocks[i, ]
  across <- round(60 * (block$width / block$height)^0.4)
  middles <- function(count) (seq_len(count) - 0.5) / count - 0.5
  offsets <- expand.grid(x = block$width * middles(across), y = block$height * middles(round(3600 / across)))
  result <- krige(value ~ 1, ~ x + y, samples, block[c("x", "y")], models[[family]], block = offsets, debug.level = 0)
  nugget <- models[[family]]$psill[1]
  rows <- rbind(rows, cbind(family, nugget, block, mean = result$var1.pred, sd = sqrt(result$var1.var)))
}
write.csv(rows, "block_kriging.csv", row.names = FALSE, quote = FALSE)
